"""What the last fetch found for each file, kept for the next fetch and for `status`."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from parscore.warehouse.durable import replacing

LOG_NAME = "fetch.json"


@dataclass(frozen=True)
class FetchRecord:
    """One file's history. `confirmed_at` is when it was last known to match its source."""

    url: str
    confirmed_at: str | None = None
    stamp: str | None = None  # of the file then, to notice one replaced or deleted by hand
    conditions: dict[str, str] = field(default_factory=dict)  # headers asking only for a change
    error: str | None = None


def read_log(cache: Path) -> dict[str, FetchRecord]:
    """Records by file. The log only saves requests, so an unreadable one counts as empty."""
    try:
        records = json.loads((cache / LOG_NAME).read_text(encoding="utf-8"))
        return {file: FetchRecord(**record) for file, record in records.items()}
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def write_log(cache: Path, records: dict[str, FetchRecord]) -> None:
    """Replace the log."""
    with replacing(cache / LOG_NAME) as partial:
        text = json.dumps({file: asdict(record) for file, record in records.items()}, indent=1)
        partial.write_text(text, encoding="utf-8")


def file_stamp(path: Path) -> str | None:
    """A file's size and time, or None if it is missing."""
    if not path.exists():
        return None
    stat = path.stat()
    return f"{stat.st_size}:{stat.st_mtime_ns}"
