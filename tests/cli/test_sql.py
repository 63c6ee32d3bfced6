import json

import pytest


def test_json_is_a_list_of_rows_that_loses_no_column(demo, run):
    finished = run(demo, "sql", "select 1.5 as a, 'nan'::double as a, date '2024-05-01' as day", "--format", "json")
    assert json.loads(finished.stdout) == [{"a": 1.5, "a_": None, "day": "2024-05-01"}]


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(demo, run):
    query = "select '=1+1' as team, -2 as margin, '[b]' || chr(27) as player"
    assert run(demo, "sql", query, "--format", "csv").stdout.splitlines()[1].startswith("'=1+1,-2,")
    assert r"[b]\x1b" in run(demo, "sql", query).stdout


@pytest.mark.parametrize("query", ["drop table marts.t20_matches", "select nothing from marts.t20_matches", "sel"])
def test_a_query_that_writes_or_is_wrong_gets_one_line(demo, run, query):
    finished = run(demo, "sql", query)
    assert (finished.returncode, finished.stdout, len(finished.stderr.splitlines())) == (1, "", 1)


def test_without_a_warehouse_it_says_to_build(tmp_path, run):
    assert "parscore build" in run(tmp_path, "sql", "select 1").stderr
