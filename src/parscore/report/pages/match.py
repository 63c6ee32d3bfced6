"""The pages of a played match and of a fixture."""

from typing import Any

from parscore.warehouse.connection import Connection, Row, fetch_rows

MATCHES = """
    select matches.*, prematch.win_prob, pars.par_score
    from marts.t20_matches as matches
    left join marts.t20_prematch as prematch using (match_id)
    left join marts.t20_match_pars as pars using (match_id)
    where match_id in (select unnest($1::text[]))
    order by matches.match_date desc, match_id desc
"""
_MATCH_TABLES = {
    "innings": "from marts.t20_innings where match_id = $1 order by innings",
    "turning_points": "from marts.t20_turning_points where match_id = $1 order by swing_rank",
    "batting": """
        select batters.*, bowlers.player as bowler
        from marts.t20_batting_cards as batters
        left join marts.t20_bowling_cards as bowlers
            on bowlers.match_id = $1 and bowlers.innings = batters.innings and bowlers.player_id = batters.bowler_id
        where batters.match_id = $1
        order by batters.innings, batting_position, batters.player_id
    """,
    "bowling": "from marts.t20_bowling_cards where match_id = $1 order by wickets desc, runs, player_id",
}
_FIXTURE = """
    select upcoming.*, pars.par_score
    from marts.upcoming
    left join marts.t20_match_pars as pars on upcoming.fixture_id = pars.match_id
    where fixture_id = $1
"""


def match_page(warehouse: Connection, match_id: str) -> dict[str, Any]:
    """Return a match, its innings, turning points and cards."""
    tables = {name: fetch_rows(warehouse, query, [match_id]) for name, query in _MATCH_TABLES.items()}
    return {"match": fetch_rows(warehouse, MATCHES, [[match_id]])[0], **tables}


def fixture_page(warehouse: Connection, fixture_id: str) -> dict[str, Row]:
    """Return a fixture and its forecasts."""
    return {"fixture": fetch_rows(warehouse, _FIXTURE, [fixture_id])[0]}
