import csv

import duckdb
import pytest

import parscore
from parscore import UserError

NAMES = ["=1+1", "+61", "-x", "@SUM(A1)", 'O\'Brien, "Paddy"', "Müller"]


@pytest.fixture
def home(tmp_path):
    with duckdb.connect(tmp_path / "parscore.duckdb") as connection:
        connection.execute("create schema marts; create view marts.empty as select 1 as n where false")
        connection.execute("create table marts.players as select unnest(?) as name, -1.5 as rating", [NAMES])
    return tmp_path


def test_parquet_holds_every_mart_exactly(home):
    written = parscore.export(home=home)
    assert [(each.mart, each.rows) for each in written] == [("empty", 0), ("players", 6)]
    assert duckdb.read_parquet(str(home / "export/players.parquet")).fetchall() == [(name, -1.5) for name in NAMES]


def test_csv_keeps_text_as_text_and_numbers_as_numbers(home, run):
    folder = home / "it's here"
    assert run(home, "export", "marts.Players", "--format", "csv", "--to", folder).returncode == 0
    assert [path.name for path in folder.iterdir()] == ["players.csv"]
    rows = list(csv.DictReader((folder / "players.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["name"] for row in rows] == ["'=1+1", "'+61", "'-x", "'@SUM(A1)", *NAMES[4:]]
    assert {row["rating"] for row in rows} == {"-1.5"}


def test_an_unknown_mart_writes_nothing(home):
    with pytest.raises(UserError, match="nearest are players"):
        parscore.export(["empty", "playrs"], home=home)
    assert not (home / "export").exists()


def test_a_file_in_the_folders_place_is_left_alone(home):
    (home / "notes").write_text("mine")
    with pytest.raises(UserError, match="could not be written"):
        parscore.export("players", to=home / "notes", home=home)
    assert (home / "notes").read_text() == "mine"
