-- One row per upcoming fixture: the chances of the side named first, and what they rest on.
with assumed as (
    select
        match_id,
        bool_or(is_xi_assumed) as is_xi_assumed,
        count(distinct team_id) as sides_with_players
    from {{ ref('int_t20_contest_lineups') }}
    group by all
)

select
    contests.match_id as fixture_id,
    recommended.win_prob,
    scorecard.win_prob as scorecard_win_prob,
    scorecard.score as scorecard_score,
    scorecard.band as scorecard_band,
    coalesce(assumed.is_xi_assumed or assumed.sides_with_players < 2, true) as is_xi_assumed,
    contests.batting_first is not null as is_toss_known
from {{ ref('int_t20_contests') }} as contests
left join assumed using (match_id)
left join {{ source('model_outputs_prematch', 't20_winner') }} as recommended using (match_id)
left join {{ source('model_outputs_prematch', 't20_scorecard') }} as scorecard using (match_id)
where contests.is_fixture
