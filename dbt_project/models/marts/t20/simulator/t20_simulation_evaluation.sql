-- One row per measure, competition and year, with totals: the simulations beside what they should match.
with matches as (
    select
        judged.*,
        odds.market_prob,
        -- Half a simulation keeps a side that never won in them from an infinite loss.
        (abs(judged.win_prob - 1 + judged.team_won::int) * judged.simulations + 0.5) / (judged.simulations + 1)
            as winner_prob,
        abs(odds.market_prob - 1 + judged.team_won::int) as market_winner_prob
    from {{ ref('int_t20_judged_simulations') }} as judged
    left join {{ ref('odds') }} as odds
        on judged.match_id = odds.event_id and odds.sport = 't20' and odds.checkpoint = 'start'
),

measures as (
    select
        matches.competition,
        year(matches.match_date) as year,
        measures.*
    from matches,
        lateral (
            values
            ('first_total', first_total_mean, first_total),
            ('first_wickets', first_wickets_mean, first_wickets),
            ('first_extras', first_extras_mean, first_extras),
            ('second_total', second_total_mean, second_total),
            ('second_wickets', second_wickets_mean, second_wickets),
            ('second_extras', second_extras_mean, second_extras),
            ('ties', tie_prob, is_tie::int),
            ('chases_won', 1 - win_prob, 1 - team_won::int),
            ('total_in_80_interval', 0.8, (first_total between first_total_p10 and first_total_p90)::int),
            ('winner_log_loss_against_coin', -ln(winner_prob), ln(2)),
            ('winner_log_loss_against_market', -ln(winner_prob), -ln(market_winner_prob))
        ) as measures (measure, simulated, actual)
    where measures.simulated is not null and measures.actual is not null
)

select
    measure,
    competition,
    year,
    count(*)::int as matches,
    avg(simulated) as simulated,
    avg(actual) as actual,
    stddev_samp(simulated - actual) / sqrt(count(*)) as difference_error
from measures
group by measure, cube (competition, year)
