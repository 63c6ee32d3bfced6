"""Small files in every format that can land, and a way to load them."""

import csv
import io
import json
import zipfile
from itertools import count

import duckdb
import openpyxl
import yaml

from parscore.warehouse.connection import fetch_rows
from parscore.warehouse.landing.load import load

HOME, AWAY = "Harbour Kings", "O'Keefe Rovers"
SIDES = {HOME: [f"H Player{n}" for n in range(11)], AWAY: [f"A Zoë{n}" for n in range(11)]}
IDS = {name: f"{number:08d}" for number, name in enumerate(SIDES[HOME] + SIDES[AWAY])}


def ball(team, runs=0, batter=0, extras=None, out=None, **more):
    batters, bowlers = SIDES[team], SIDES[AWAY if team == HOME else HOME]
    extra_runs = sum((extras or {}).values())
    delivery = {"batter": batters[batter], "non_striker": batters[1], "bowler": bowlers[10], **more}
    delivery["runs"] = {"batter": runs, "extras": extra_runs, "total": runs + extra_runs}
    if extras:
        delivery["extras"] = extras
    if out:
        delivery["wickets"] = [{"player_out": batters[batter], "kind": out, "fielders": [{"name": bowlers[3]}]}]
    return delivery


def match(date="2024-03-22", revision=1, **info):
    """A two-over match in which the home side makes 17 and the away side 10."""
    first = [
        [ball(HOME, 4), *[ball(HOME, extras={"wides": 1})] * 4, *[ball(HOME)] * 4, ball(HOME, out="caught")],
        [ball(HOME, 6, batter=2), ball(HOME, 1, batter=2, extras={"noballs": 1}), ball(HOME, 1, batter=2)],
    ]
    second = [[ball(AWAY, 2), ball(AWAY, extras={"legbyes": 2})], [ball(AWAY, 6)]]
    return {
        "meta": {"data_version": "1.1.0", "revision": revision},
        "info": {
            "balls_per_over": 6,
            "dates": [date],
            "event": {"name": "Indian Premier League"},
            "gender": "male",
            "match_type": "T20",
            "outcome": {"winner": HOME, "by": {"runs": 7}},
            "players": {team: list(names) for team, names in SIDES.items()},
            "registry": {"people": dict(IDS)},
            "season": 2024,
            "team_type": "club",
            "teams": [HOME, AWAY],
            "toss": {"winner": AWAY, "decision": "field"},
            "venue": "Quay Ground, Port",
            **info,
        },
        "innings": [
            {"team": team, "overs": [{"over": number, "deliveries": balls} for number, balls in enumerate(overs)]}
            for team, overs in ((HOME, first), (AWAY, second))
        ],
    }


def as_json(document):
    return json.dumps(document, indent=1)


def as_yaml(document):
    def delivery(played):
        old = {key: value for key, value in played.items() if key not in ("batter", "wickets")}
        old |= {
            "batsman": played["batter"],
            "runs": {"batsman": played["runs"]["batter"], "total": played["runs"]["total"]},
        }
        for wicket in played.get("wickets", []):
            old["wicket"] = wicket | {"fielders": [fielder["name"] for fielder in wicket["fielders"]]}
        return old

    info = {key: value for key, value in document["info"].items() if key not in ("event", "season", "team_type")}
    innings = [
        {
            f"innings {number}": {
                "team": one["team"],
                "deliveries": [{label: delivery(b)} for label, b in _labelled(one)],
            }
        }
        for number, one in enumerate(document["innings"], 1)
    ]
    plain = json.loads(
        json.dumps({"meta": document["meta"], "info": info | {"competition": "IPL"}, "innings": innings})
    )
    return yaml.safe_dump(plain, explicit_start=True, sort_keys=False)


def as_cricsheet_csv(document, match_id="1"):
    info, outcome = document["info"], document["info"]["outcome"]
    facts = [
        *(["team", team] for team in info["teams"]),
        *([key, info[key]] for key in ("gender", "season", "venue")),
        ["date", info["dates"][0].replace("-", "/")],
        ["event", info["event"]["name"]],
        *([f"toss_{key}", value] for key, value in info["toss"].items()),
        *([key, outcome[key]] for key in ("winner", "method") if key in outcome),
        *([f"winner_{key}", value] for key, value in outcome["by"].items()),
        *(["player", team, name] for team, names in info["players"].items() for name in names),
        *(["registry", "people", *person] for person in info["registry"]["people"].items()),
    ]
    kinds = ["wides", "noballs", "byes", "legbyes", "penalty"]
    header = "match_id season start_date innings ball batting_team striker non_striker bowler runs_off_bat extras"
    rows = [
        [
            *(match_id, 2024, info["dates"][0], number, label, one["team"], b["batter"], b["non_striker"], b["bowler"]),
            *(b["runs"]["batter"], b["runs"]["extras"], *(b.get("extras", {}).get(kind) for kind in kinds)),
            *(b.get("wickets", [{}])[0].get(key) for key in ("kind", "player_out")),
        ]
        for number, one in enumerate(document["innings"], 1)
        for label, b in _labelled(one)
    ]
    return {
        f"{match_id}_info.csv": as_csv([["version", "2.1.0"], *(["info", *fact] for fact in facts)]),
        f"{match_id}.csv": as_csv([[*header.split(), *kinds, "wicket_type", "player_dismissed"], *rows]),
    }


def as_kaggle(document, match_id="1"):
    info = document["info"]
    summary = {
        **{"id": match_id, "date": info["dates"][0], "match_type": "League", "venue": info["venue"]},
        **{"team1": HOME, "team2": AWAY, "toss_winner": AWAY, "toss_decision": "field", "winner": HOME},
        **{"result": "runs", "result_margin": 7, "target_runs": 18, "target_overs": 2, "method": "NA"},
    }
    header = "match_id inning batting_team over batter bowler non_striker batsman_runs extra_runs extras_type"
    rows = [
        [
            *(match_id, number, one["team"], label.split(".")[0], b["batter"], b["bowler"], b["non_striker"]),
            *(b["runs"]["batter"], b["runs"]["extras"], next(iter(b.get("extras", [""])))),
            *(b.get("wickets", [{}])[0].get(key, "NA") for key in ("player_out", "kind")),
            b["wickets"][0]["fielders"][0]["name"] if "wickets" in b else "NA",
        ]
        for number, one in enumerate(document["innings"], 1)
        for label, b in _labelled(one)
    ]
    return {
        "matches.csv": as_csv([summary.keys(), summary.values()]),
        "deliveries.csv": as_csv([[*header.split(), "player_dismissed", "dismissal_kind", "fielder"], *rows]),
    }


def _labelled(innings):
    return [(f"{over['over']}.{n}", b) for over in innings["overs"] for n, b in zip(count(1), over["deliveries"])]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def as_zip(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return data.getvalue()


PEOPLE = as_csv([["identifier", "name", "unique_name"], *([id_, name, name] for name, id_ in IDS.items())])
_SCORES = [f"{period}_{kind}" for period in ("q1", "q2", "q3", "final") for kind in ("goals", "behinds")]
AFL_SEASON = as_csv(
    [
        [
            "round_num",
            "venue",
            "date",
            "year",
            *(f"team_{n}_{name}" for n in (1, 2) for name in ("team_name", *_SCORES)),
        ],
        [1, "Bay Oval", "2024-03-07 19:30", 2024, "Gulls", 3, 3, 4, 3, 7, 10, 12, 14, "Foxes", 1, 6, 2, 8, 7, 8, 9, 10],
        [2, "Hill Park", "2024-03-16 13:45", 2024, "Foxes", 2, 0, 4, 4, 8, 6, 13, 8, "Owls", 7, 2, 9, 5, 10, 6, 12, 7],
    ]
)
_CODES = ",".join(f"{side}Q{period}{kind}" for side in "HA" for period in (1, 2, 3, 4, "ET") for kind in "GB")
FITZROY = f"Round,Date,Local.start.time,Venue,Home.team,Away.team,{_CODES},Surname\n" + "".join(
    f"EF,2024-09-07,1920,Bay Oval,Gulls,Owls,1,0,5,5,6,8,8,12,10,16,4,2,7,4,7,5,9,6,12,6,{player}\n"
    for player in ("One", "Two")
)
AFL_SCORES = (
    "Date,Venue,Home,Away,Home Q1,Home Q2,Home Q3,Home Q4,Away Q1,Away Q2,Away Q3,Away Q4\n"
    "2024-03-07,Bay Oval,Gulls,Foxes,3.3,4.3,7.10,12.14,1.6,2.8,7.8,9.10\n"
)
FIXTURES = (
    "Match Number,Round Number,Date,Location,Home Team,Away Team,Result\n"
    "1,OR,07/03/2025 08:40,Bay Oval,Gulls,Foxes,76 - 96\n"
    "2,Finals,19/09/2025 14:00,TBA,To be announced,To be announced,\n"
    "3,Finals,19/09/2025 14:00,TBA,To be announced,To be announced,\n"
)
ODDS = "Date,Home Team,Away Team,Home Odds,Away Odds,Total Line\n2024-03-07,Gulls,Foxes,4/6,+150,165.5\n"
BETFAIR = (
    "\ufeffEVENT_DATE,PATH,MARKET_NAME,RUNNER_NAME,HOME_TEAM,AWAY_TEAM,BEST_BACK_FIRST_BALL,BEST_LAY_FIRST_BALL,"
    "BEST_BACK_SECOND_INN_TEN_OV,BEST_LAY_SECOND_INN_TEN_OV\n"
    "2020-10-25 00:00:00.000 +0000,Group C/ WBBL/x,Match Odds,Heat WBBL,WBBL/Stars WBBL,Heat WBBL,2.06,2.08,1000,\n"
    "2024-10-27 00:00:00.000 Z, Twenty20 Big Bash/x,Match Odds,Stars,Stars,Heat,1.9,1.95,,\n"
    "2024-10-27 00:00:00.000 Z, Twenty20 Big Bash/x,Total Sixes,Over,Stars,Heat,1.9,1.95,,\n"
)
ALIASES = "kind,alias,name\nteam,Kings,Harbour Kings\n"


class Landing:
    """A landing folder and the database that it is loaded into, again and again."""

    def __init__(self, home):
        self.home, self.folder = home, home / 'l\'été "landing"'
        self.connection = duckdb.connect()

    def load(self, files, on_progress=lambda done, total: None):
        """Make these the only landed files, and load them."""
        for path in self.folder.rglob("*"):
            if path.is_file():
                path.unlink()
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        load(self.connection, self.folder, self.home, on_progress)
        return self

    def rows(self, query):
        return self.connection.execute(f"from ({query}) order by all").fetchall()

    def row(self, table):
        (only,) = fetch_rows(self.connection, f"from {table}")
        return only

    def rejects(self):
        return self.rows("select file, reason from ops.rejects")

    def everything(self):
        tables = self.rows("select schema_name || '.' || table_name from duckdb_tables()")
        return {table: self.rows(f"from {table}") for (table,) in tables}
