-- One row per simulated fixture. `win_prob` is that of the contest's `team`.
select
    simulations.match_id as fixture_id,
    simulations.simulations,
    simulations.win_prob,
    simulations.tie_prob,
    simulations.first_total_mean,
    simulations.first_total_p10,
    simulations.first_total_p50,
    simulations.first_total_p90
from {{ source('model_outputs_simulator', 't20_simulations') }} as simulations
inner join {{ ref('int_t20_contests') }} as contests using (match_id)
where contests.is_fixture
