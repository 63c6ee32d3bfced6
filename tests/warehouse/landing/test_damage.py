"""Valid files of every format, damaged at random, load correctly or are set aside by name."""

import landing_samples as samples
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from landing_samples import as_cricsheet_csv, as_json, as_kaggle, as_xlsx, as_yaml, as_zip, match

from parscore.warehouse.landing.documents import ArchiveError

MATCHES = {
    "json": {"1.json": as_json(match())},
    "yaml": {"1.yaml": as_yaml(match())},
    "cricsheet_csv": as_cricsheet_csv(match()),
    "kaggle": as_kaggle(match()),
    "zip": {"a.zip": as_zip({"1.json": as_json(match())})},
}
TABLES = {
    "PEOPLE": "raw.people",
    "AFL_SEASON": "raw.afl_games",
    "FITZROY": "raw.afl_games",
    "AFL_SCORES": "raw.afl_games",
    "FIXTURES": "raw.fixtures",
    "ODDS": "raw.odds",
    "BETFAIR": "raw.odds",
    "ALIASES": "raw.aliases",
}
NEIGHBOUR = {"99.json": as_json(match("2024-05-01"))}
JUNK = [b"", b"\xff", b"\x00", b'"', b",", b"\n", b"-", b"x", b"[", b"{}", b": ", b"null", b"9" * 30]
TOTALS = """
    select innings, sum(batter_runs + wides + noballs + byes + legbyes + penalty_runs)
    from raw.t20_deliveries where match_id = '1' group by innings
"""


def at_random(test):
    few = settings(max_examples=12, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    return few(given(chance=st.randoms(use_true_random=True))(test))


def damaged(content, chance):
    data = content if isinstance(content, bytes) else content.encode()
    start = chance.randrange(len(data))
    return data[:start] + chance.choice(JUNK) + data[start + chance.choice([0, 1, 3, 40, len(data)]) :]


@pytest.mark.parametrize("format_name", MATCHES)
@at_random
def test_a_damaged_match_loads_correctly_or_is_set_aside_by_name(landing, format_name, chance):
    files = dict(MATCHES[format_name])
    name = chance.choice(sorted(files))
    files[name] = damaged(files[name], chance)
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


@pytest.mark.parametrize("sample", TABLES)
@at_random
def test_damaged_rows_are_accounted_for_and_spare_the_rest(landing, sample, chance):
    header, body = getattr(samples, sample).encode().split(b"\n", 1)
    data = b"\n".join([header, body + damaged(body, chance)])
    whole = landing.load({"a.csv": getattr(samples, sample)}).rows(f"from {TABLES[sample]}")
    loaded = landing.load({"a.csv": data}).rows(f"from {TABLES[sample]}")
    if b"\xff" in data:
        assert loaded == []
        assert "not UTF-8" in landing.row("ops.rejects")["reason"]
        return

    assert whole and all(row in loaded for row in whole)
    if sample != "FITZROY":  # whose rows of one game count once
        [(counted,)] = landing.rows("select records + skipped + duplicates from ops.sources")
        assert counted + len(landing.rejects()) == sum(bool(row.strip(b", ")) for row in data.splitlines()[1:])


@at_random
def test_a_table_damaged_near_its_header_spares_other_files(landing, chance):
    files = {f"{sample}.csv": damaged(getattr(samples, sample)[:200], chance) for sample in TABLES}
    landing.load(files | NEIGHBOUR)
    assert landing.rows("select count(*) from raw.t20_deliveries where match_id = '99'") == [(16,)]
    assert all(file in files and reason for file, reason in landing.rejects())


@at_random
def test_a_damaged_workbook_loads_whole_or_is_set_aside_by_name(landing, chance):
    book = as_xlsx([line.split(",") for line in samples.ODDS.splitlines()])
    whole = landing.load({"a.xlsx": book}).rows("from raw.odds")
    landing.load({"a.xlsx": damaged(book, chance)})
    assert (landing.rows("from raw.odds"), landing.rows("select file from ops.rejects")) in [
        (whole, []),
        ([], [("a.xlsx",)]),
    ]
