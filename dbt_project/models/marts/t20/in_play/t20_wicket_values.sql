{{ config(post_hook='{{ create_t20_live() }}') }}

-- One row per innings and wicket, with totals over each: what its fall cost the batting side.
-- The hook's macros read the stored tables.
-- depends_on: {{ source('model_outputs_in_play', 't20_chase_lookup') }}
select
    innings,
    wickets_before + 1 as wicket,
    count(*) as wickets,
    -avg(runs_added) as runs_cost,
    -avg(loess_runs_added) as loess_runs_cost,
    -avg(credited_wpa) as win_prob_cost
from {{ ref('t20_in_play') }}
where wickets = 1 and not is_shortened
group by rollup (innings, wicket)
