"""Valid files of every format, damaged at random, load correctly or are set aside by name."""

import landing_samples as samples
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from landing_samples import as_cricsheet_csv, as_json, as_kaggle, as_xlsx, as_yaml, as_zip, match

from parscore.warehouse.landing.documents import ArchiveError

FORMATS = {
    "json": {"1.json": as_json(match())},
    "yaml": {"1.yaml": as_yaml(match())},
    "cricsheet_csv": as_cricsheet_csv(match()),
    "kaggle": as_kaggle(match()),
    "zip": {"a.zip": as_zip({"1.json": as_json(match())})},
    "xlsx": {"a.xlsx": as_xlsx([line.split(",") for line in samples.ODDS.splitlines()])},
    **{
        name.lower(): {"a.csv": getattr(samples, name)}
        for name in ("PEOPLE", "AFL_SEASON", "FITZROY", "AFL_SCORES", "FIXTURES", "ODDS", "BETFAIR", "ALIASES")
    },
}
NEIGHBOUR = {"99.json": as_json(match("2024-05-01"))}
JUNK = [b"", b"\xff", b"\x00", b'"', b",", b"\n", b"-", b"x", b"[", b"{}", b": ", b"null", b"9" * 30]
TOTALS = """
    select innings, sum(batter_runs + wides + noballs + byes + legbyes + penalty_runs)
    from raw.t20_deliveries where match_id = '1' group by innings
"""


@pytest.mark.parametrize("format_name", FORMATS)
@settings(max_examples=12, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(chance=st.randoms(use_true_random=True))
def test_damage_gives_a_correct_load_or_a_named_reject(landing, format_name, chance):
    files = dict(FORMATS[format_name])
    name = chance.choice(sorted(files))
    data = files[name] if isinstance(files[name], bytes) else files[name].encode()
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 3, 40, len(data)])
    files[name] = data[:start] + chance.choice(JUNK) + data[end:]
    try:
        landing.load(files | NEIGHBOUR)
    except ArchiveError as error:
        assert name in str(error)
        return

    assert landing.rows("select count(*) from raw.t20_deliveries where match_id = '99'") == [(16,)]
    assert landing.rows(TOTALS) in ([], [(1, 17), (2, 10)])
    assert all(file.split("/")[0] in files and reason for file, reason in landing.rejects())
    is_loaded = landing.rows("from ops.sources where file <> '99.json' and records + skipped > 0")
    has_no_rows_left = len(files[name].strip().splitlines()) == 1
    assert is_loaded or landing.rejects() or has_no_rows_left
