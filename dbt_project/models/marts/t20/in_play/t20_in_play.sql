{{ config(materialized='by_day', tags=['as_of'], meta={'dated_by': 'match_date'}) }}

-- One row per delivery of innings 1 and 2: the forecasts before it, and what it did to them.
with forecasts as (
    select
        deliveries.*,
        recommended.* exclude (match_date, match_id, innings, delivery),
        published.* exclude (match_date, match_id, innings, delivery),
        lead(recommended.win_prob) over in_order as next_win_prob,
        lead(recommended.expected_total) over in_order as next_expected_total,
        lead(published.loess_expected_total) over in_order as next_loess_total,
        lead(deliveries.innings) over in_order as next_innings
    from {{ ref('t20_deliveries') }} as deliveries
    inner join {{ source('model_outputs_in_play', 't20_in_play') }} as recommended
        using (match_date, match_id, innings, delivery)
    left join {{ source('model_outputs_in_play', 't20_published_in_play') }} as published
        using (match_date, match_id, innings, delivery)
    window in_order as (partition by match_date, match_id order by innings, delivery)
),

changes as (
    select
        forecasts.*,
        matches.season,
        matches.venue,
        matches.team_first as team,
        matches.team_second as opponent,
        matches.first_won as team_won,
        matches.is_shortened,
        if(forecasts.innings = 1, 1, -1) as batting_sign,
        forecasts.runs_before + forecasts.runs as runs_after,
        coalesce(forecasts.next_innings = forecasts.innings, false) as is_mid_innings,
        -- An innings that the weather or a revised target ended says nothing about its last ball.
        matches.is_complete
        or forecasts.wickets_before + forecasts.wickets >= 10
        or (forecasts.balls_left = 1 and forecasts.is_legal)
        or coalesce(runs_after >= forecasts.target_runs, false) as is_played_out,
        coalesce(
            forecasts.next_win_prob, matches.first_won::int, if(matches.is_tie, 0.5, forecasts.win_prob)
        )::float as win_prob_after,
        case
            when is_mid_innings then win_prob_after
            when not is_played_out or (forecasts.innings = 1 and matches.method is not null) then forecasts.win_prob
            when forecasts.innings = 2 and matches.is_tie then 0.5
            -- The result is not the scoreboard's, so a rain rule decided it against another target than the file's.
            when (runs_after >= forecasts.target_runs) = matches.first_won then forecasts.win_prob
            else win_prob_after
        end::float as win_prob_earned
    from forecasts
    inner join {{ ref('t20_matches') }} as matches using (match_date, match_id)
)

select
    match_id,
    match_date,
    competition,
    season,
    venue,
    team,
    opponent,
    innings,
    delivery,
    batting_team,
    batter_id,
    batter,
    bowler_id,
    bowler,
    runs_before,
    wickets_before,
    balls_before,
    balls_left,
    target_runs,
    runs,
    wickets,
    win_prob,
    tie_prob,
    expected_total,
    win_prob_after,
    batting_sign * (win_prob_after - win_prob) as batting_wpa,
    batting_sign * (win_prob_earned - win_prob) as credited_wpa,
    case when is_mid_innings then next_expected_total when is_played_out then runs_after else expected_total end
    - expected_total as runs_added,
    leverage,
    scoreboard_win_prob,
    loess_win_prob,
    par_win_prob,
    blend_win_prob,
    loess_expected_total,
    case when is_mid_innings then next_loess_total when is_played_out then runs_after else loess_expected_total end
    - loess_expected_total as loess_runs_added,
    implied_par,
    is_shortened,
    team_won
from changes
