import json
from datetime import UTC, datetime

import duckdb
import pytest

from parscore import UserError
from parscore.warehouse.ledger import issue_forecasts, ledger_files, load_ledger


def build(home, change="", model_version="v1"):
    """What a build does with the ledger, in a warehouse made from nothing. Returns the entries that it holds."""
    with duckdb.connect() as draft:
        draft.execute(f"""
            create schema marts;
            create table marts.upcoming as
            select 't20' as sport, fixture_id, date '2025-04-01' as fixture_date, null::timestamp as starts_at,
                'demo' as competition, 'male' as gender, 'Otters' as team, 'Foxes "Ä"' as opponent, 'Oval' as venue,
                0.6::double as win_prob, 160::double as expected_total
            from unnest(['a', 'b']) as _ (fixture_id);
            {change}
        """)
        load_ledger(draft, home)
        issue_forecasts(draft, home, model_version, datetime(2025, 3, 31, 6, tzinfo=UTC))
        return draft.execute("select batch, fixture_id, win_prob from raw.forecast_ledger order by all").fetchall()


def test_the_format_is_as_documented(tmp_path):
    build(tmp_path)
    assert json.loads((tmp_path / "ledger/000001.jsonl").read_text().splitlines()[0]) == {
        "format_version": 1,
        "issued_at": "2025-03-31 06:00:00",
        "model_version": "v1",
        "sport": "t20",
        "fixture_id": "a",
        "fixture_date": "2025-04-01",
        "starts_at": None,
        "competition": "demo",
        "gender": "male",
        "team": "Otters",
        "opponent": 'Foxes "Ä"',
        "venue": "Oval",
        "win_prob": 0.6,
        "expected_total": 160,
    }


@pytest.mark.parametrize(
    ("change", "added"),
    [
        ("win_prob = 0.600001", 0),
        ("win_prob = null", 0),
        ("win_prob = 0.601", 1),
        ("expected_total = 160.5", 1),
        ("expected_total = null", 1),
        ("starts_at = '2025-04-01 14:00'", 1),
        ("venue = 'Park'", 1),
    ],
)
def test_only_changed_forecasts_are_appended(tmp_path, change, added):
    build(tmp_path)
    first = ledger_files(tmp_path)[0].read_bytes()
    assert len(build(tmp_path, f"update marts.upcoming set {change} where fixture_id = 'b'", "v2")) == 2 + added
    assert ledger_files(tmp_path)[0].read_bytes() == first


def test_a_forecast_that_changes_back_is_issued_again(tmp_path):
    build(tmp_path)
    build(tmp_path, "update marts.upcoming set win_prob = 0.7 where fixture_id = 'b'")
    assert build(tmp_path) == [(1, "a", 0.6), (1, "b", 0.6), (2, "b", 0.7), (3, "b", 0.6)]


def test_a_file_left_half_written_is_not_part_of_the_ledger(tmp_path):
    (tmp_path / "ledger").mkdir()
    (tmp_path / "ledger/.000001.jsonl.part").write_text('{"format_ver')
    assert build(tmp_path) == [(1, "a", 0.6), (1, "b", 0.6)]
    assert [path.name for path in (tmp_path / "ledger").iterdir()] == ["000001.jsonl"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("}", "", "000001.jsonl is damaged"),
        ("0.6", '"likely"', "000001.jsonl is damaged"),
        ('"format_version": 1', '"format_version": 2', "format 2.*upgrade"),
    ],
)
def test_a_file_that_cannot_be_trusted_stops_the_build_untouched(tmp_path, old, new, message):
    build(tmp_path)
    [file] = ledger_files(tmp_path)
    file.write_text(text := file.read_text().replace(old, new))
    with pytest.raises(UserError, match=message):
        build(tmp_path)
    assert [path.read_text() for path in ledger_files(tmp_path)] == [text]


def test_the_demo_does_not_show_real_entries(tmp_path):
    build(tmp_path)
    with duckdb.connect() as draft:
        load_ledger(draft, tmp_path, is_demo=True)
        assert draft.execute("from raw.forecast_ledger").fetchall() == []
