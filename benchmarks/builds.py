"""Builds: from nothing, after one new day, and with nothing changed."""

import re
import shutil
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.baselines import plain_read_seconds
from benchmarks.measuring import Timing, heading, row, time_command, typical
from parscore.warehouse.demo.generate import write_demo

Info = dict[str, Any]

# Each demo league plays 198 matches, and the real data has about 11,500.
TENFOLD_LEAGUES = 582
# As in a real folder, few leagues have a schedule or prices.
SCHEDULED_EVERY, PRICED_EVERY = 25, 10


class _Header(msgspec.Struct):
    info: Info


def demo(home: Path) -> None:
    heading("The demo", "Work", "Seconds", "Peak GB")
    built = time_command(home, "build", PARSCORE_LANDING="")
    row("Build from nothing", f"{built.seconds:.1f}", f"{built.peak_bytes / 1e9:.2f}")


def nightly(home: Path, landing: Path) -> None:
    """Build all but the latest day, then add it. Leaves the whole warehouse in `home`."""
    baseline = plain_read_seconds(landing)
    heading("Builds", "Work", "Seconds", "Times the plain read", "Peak GB")
    _row("The plain read", Timing(baseline), baseline)
    latest = max(info["dates"][0] for path in landing.rglob("*_json.zip") for _, _, info in _matches(path))
    _copy(landing, home / "landing", lambda info: info["dates"][0] < latest)
    _row_with_steps("Build from nothing", _build(home), baseline)
    _copy(landing, home / "landing", lambda info: True)
    _row_with_steps("One new day", _build(home), baseline)
    _row("Nothing changed", typical(lambda: _build(home)), baseline)


def subsets(scratch: Path, landing: Path) -> None:
    """Build parts of the data that no setting was chosen on."""
    parts: dict[str, Callable[[Info], bool]] = {
        "Women's matches": lambda info: info["gender"] == "female",
        "Men's internationals": lambda info: (info["gender"], info["team_type"]) == ("male", "international"),
        "The year 2019": lambda info: info["dates"][0].startswith("2019"),
    }
    heading("Parts of the data", "Build from nothing", "Seconds", "Times the plain read", "Peak GB")
    for number, (name, is_kept) in enumerate(parts.items()):
        home = scratch / f"part{number}"
        _copy(landing, home / "landing", is_kept)
        _row(name, _build(home), plain_read_seconds(home / "landing"))


def tenfold(scratch: Path) -> None:
    """Build generated folders of the real one's size, and of ten times that."""
    heading("Ten times the data", "Generated matches", "Seconds", "Times the smaller", "Peak GB")
    smaller = 0.0
    for leagues in (TENFOLD_LEAGUES // 10, TENFOLD_LEAGUES):
        home = scratch / f"leagues{leagues}"
        if not (home / "landing").exists():
            _generate(home / "landing", leagues)
        built = _build(home)
        smaller = smaller or built.seconds
        _row_with_steps(f"{leagues} leagues", built, smaller)


def _generate(landing: Path, leagues: int) -> None:
    write_demo(landing, leagues=leagues)
    for pattern, every in (("fixtures/demo{}-*", SCHEDULED_EVERY), ("odds/demo{}_*", PRICED_EVERY)):
        for league in range(leagues // every + 1, leagues + 1):
            for path in landing.glob(pattern.format(league)):
                path.unlink()


def _build(home: Path) -> Timing:
    return time_command(home, "build", PARSCORE_LANDING=str(home / "landing"))


def _row(work: str, timing: Timing, baseline: float) -> None:
    peak = f"{timing.peak_bytes / 1e9:.2f}" if timing.peak_bytes else ""
    row(work, f"{timing.seconds:.1f}", f"{timing.seconds / baseline:.2f}", peak)


def _row_with_steps(work: str, timing: Timing, baseline: float) -> None:
    _row(work, timing, baseline)
    for step, seconds in re.findall(r"^(\w+).*? +([\d.]+) s$", timing.log, re.MULTILINE):
        _row(f"... {step.lower()}", Timing(float(seconds)), baseline)


def _copy(landing: Path, to: Path, is_kept: Callable[[Info], bool]) -> None:
    """Copy a landing folder, keeping some of the matches in its archives."""
    for path in (path for path in landing.rglob("*") if path.is_file()):
        copy = to / path.relative_to(landing)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not path.name.endswith("_json.zip"):
            shutil.copyfile(path, copy)
            continue
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as kept:
            for name, content, info in _matches(path):
                if is_kept(info):
                    kept.writestr(name, content)


def _matches(path: Path) -> Iterator[tuple[str, bytes, Info]]:
    with zipfile.ZipFile(path) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".json")):
            content = archive.read(name)
            yield name, content, msgspec.json.decode(content, type=_Header).info
