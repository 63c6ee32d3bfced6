-- One row per model and ball of the match: the Brier score and Murphy's three parts of it.
{% set models = {
    'recommended': 'win_prob', 'scoreboard': 'scoreboard_win_prob', 'loess': 'loess_win_prob', 'par': 'par_win_prob',
    'blend': 'blend_win_prob'
} %}
with states as not materialized (
    select
        *,
        team_won::tinyint as won
    from {{ ref('t20_in_play') }}
    -- The same states for every model, and 120 balls to an innings.
    where team_won is not null and not is_shortened and blend_win_prob is not null and balls_before + balls_left = 120
),

bins as (
    {% for model, forecast in models.items() %}
        select
            '{{ model }}' as model,
            innings,
            balls_before as ball,
            count(*) as states,
            avg({{ forecast }}) as mean_forecast,
            avg(won) as observed,
            avg(({{ forecast }} - won) * ({{ forecast }} - won)) as brier
        from states
        group by innings, balls_before, least(floor({{ forecast }} * 20), 19)::tinyint
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

with_base_rates as (
    select
        *,
        sum(observed * states) over same_ball / sum(states) over same_ball as base_rate
    from bins
    window same_ball as (partition by model, innings, ball)
)

select
    model,
    innings,
    ball,
    120 * (innings - 1) + ball as match_ball,
    sum(states)::int as states,
    weighted_avg(brier, states) as brier,
    weighted_avg(base_rate * (1 - base_rate), states) as uncertainty,
    weighted_avg((observed - base_rate) ** 2, states) as resolution,
    weighted_avg((observed - mean_forecast) ** 2, states) as reliability
from with_base_rates
group by model, innings, ball
