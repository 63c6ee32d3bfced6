"""The rows that the ball models and the simulator read. Keys are hashes, used only to join them in memory."""

# A ground with no record is an average one.
CONDITION_COLUMNS = r"coalesce(columns('^(venue_[ne]|share|recent_n)_\d$'), 0)"

PLAYERS = """
    with dated as (
        select
            match_date, hash(match_id) as match_key, hash(match_id, listed.team, player_id) as player_key, player_id,
            listed.team = contests.team as is_team, listed.team is not distinct from home_team as is_home,
            is_in_starting_xi, as_of_date
        from intermediate.int_t20_contest_players as listed
        join intermediate.int_t20_contests as contests using (match_id, match_date)
    )
    select * exclude (as_of_date) from dated join intermediate.int_t20_outcome_skills using (player_id, as_of_date)
"""

_CONTESTS = f"""
    select
        match_date, match_id, hash(match_id) as match_key, is_fixture, competition, venue, team, opponent,
        case batting_first when team then 0 when opponent then 1 else -1 end as first_side,
        scheduled_balls, balls_per_over, powerplay_overs, has_impact_player,
        gender = 'female' as is_women, team_type = 'international' as is_international, gender,
        {CONDITION_COLUMNS}
    from intermediate.int_t20_contests
    join intermediate.int_t20_rating_days using (match_id)
    left join intermediate.int_t20_ground_conditions using (venue, as_of_date)
    join (select * rename (as_of_date as match_date) from intermediate.int_t20_scoring_conditions)
        using (competition, gender, match_date)
"""
# A fit lags behind scoring as the year goes on. The runs a ball by which it has lately fallen short foretell what
# it will fall short by today: in the competition over the last weeks, and among known sides over the last months.
DRIFT = """
    with asked as (select distinct competition, gender, match_date as as_of_date from ({asked})),
    surprises as (
        select competition, gender, match_date, weight, sum(balls) as balls, sum(runs) as runs
        from model_outputs.t20_ball_surprises join marts.t20_matches using (match_id, match_date)
        group by all
    ),
    weighted as (
        select
            asked.*, balls, runs, as_of_date - match_date as days,
            if(asked.competition = surprises.competition, 0.5 ^ (days / 10), 0) as near,
            weight * 0.5 ^ (days / 90) as wide
        from asked left join surprises
            on asked.gender = surprises.gender and match_date < as_of_date and match_date >= as_of_date - 540
    )
    select competition, gender, as_of_date as match_date, round(coalesce(
        0.5 * sum(near * runs) / (sum(near * balls) + 4000) + 0.9 * sum(wide * runs) / (sum(wide * balls) + 20000), 0
    ), 4) as drift
    from weighted
    group by all
"""
_CONTEST_DRIFT = DRIFT.format(asked="from intermediate.int_t20_contests")
CONTESTS_BEFORE_DRIFT = f"select *, 0 as drift from ({_CONTESTS})"
CONTESTS = f"from ({_CONTESTS}) join ({_CONTEST_DRIFT}) using (competition, gender, match_date)"

_BALLS = """
    select
        match_date, hash(match_id) as match_key, innings, delivery,
        hash(match_id, batting_team, batter_id) as batter_key, hash(match_id, bowling_team, bowler_id) as bowler_key,
        over_number, balls_left, runs_before, wickets_before, batter_balls_before, is_free_hit, is_powerplay,
        if(innings = 2, greatest(runs_needed, 1), 0) as runs_needed, outcome, {}
    from marts.t20_deliveries
    where not is_super_over
"""
# A ball's forecast uses the outcomes of the balls before it, so these rows keep them.
BALLS_TO_SCORE = _BALLS.format("match_id, runs")
BALLS_TO_LEARN = _BALLS.format(
    """runs, batter_runs, bowler_runs, wides > 0 as is_wide, noballs > 0 as is_noball, is_bowler_wicket,
    player_out_id is not distinct from batter_id as is_striker_out"""
)

ORDER = {
    "balls": "match_date, match_key, innings, delivery",
    "players": "match_date, match_key, player_id, is_team",
    "contests": "match_date, match_key",
}
