{# A table's name as a stored macro must spell it, since the file may be attached under any name. #}
{% macro afl_output(table) -%}
    {{ source('model_outputs_afl', table).include(database=false) }}
{%- endmacro %}

{# Answers a relation of questions from the latest fit. The calculator's table and the stored macro both come from here.

   Questions have: question_id, model, quarter, share_played (of the next quarter), points, shots, margin, shot_margin,
   game_length, prior_total, prior_margin (null without teams), night and market_total.
   Columns are qualified throughout, because a stored macro replaces any bare name that is one of its parameters. #}
{% macro afl_answers(questions) %}
    with asked as (
        select * from {{ questions }}
    ),

    -- Within a quarter, blend the breaks either side, each seeing the score that this pace gives at that break.
    breaks as (
        select
            asked.*,
            asked.quarter + sides.is_next as at_break,
            if(sides.is_next = 1, asked.share_played, 1 - asked.share_played) as weight,
            coalesce(at_break / nullif(asked.quarter + asked.share_played, 0), 0) as scale
        from asked, (values (0), (1)) as sides (is_next)
        where asked.model = 'recommended'
    ),

    features as (
        select
            breaks.question_id,
            breaks.at_break,
            breaks.weight,
            breaks.prior_margin is not null as has_teams,
            breaks.margin is not null as has_margin,
            breaks.shots is not null as has_shots,
            unnest(intermediate.afl_features(
                breaks.at_break, breaks.game_length, breaks.prior_total, breaks.prior_margin, breaks.night,
                breaks.market_total, breaks.points * breaks.scale, breaks.shots * breaks.scale,
                breaks.margin * breaks.scale, breaks.shot_margin * breaks.scale
            ))
        from breaks
    ),

    terms as (
        select terms.question_id, fitted.target, terms.weight * terms.amount * fitted.coefficient as term
        from (
            unpivot features
            on columns(* exclude (question_id, at_break, weight, has_teams, has_margin, has_shots))
            into name feature value amount
        ) as terms
        inner join {{ afl_output('afl_coefficients') }} as fitted
            on (terms.at_break, terms.has_teams, terms.has_margin, terms.has_shots, terms.feature)
            = (fitted.quarter, fitted.has_teams, fitted.has_margin, fitted.has_shots, fitted.feature)
    ),

    to_come as (
        select
            question_id,
            round(greatest(sum(term) filter (target = 'remaining_points'), 0), 8) as expected_points,
            sum(term) filter (target = 'remaining_margin') as swing,
            sqrt(sum(term) filter (target = 'margin_variance')) as margin_sd
        from terms
        group by question_id
    ),

    -- The nearest tabulated expectation.
    steps as (
        select
            expected_points as tabulated,
            coalesce((expected_points + lag(expected_points) over (order by expected_points)) / 2, 0) as starts_at
        from {{ afl_output('afl_remaining_points') }}
    ),

    chances as (
        select
            to_come.question_id, to_come.expected_points, to_come.swing, to_come.margin_sd,
            stored.at_most, stored.p10, stored.p25, stored.p50, stored.p75, stored.p90
        from to_come
        asof join steps on to_come.expected_points >= steps.starts_at
        inner join {{ afl_output('afl_remaining_points') }} as stored on steps.tabulated = stored.expected_points
        union all by name
        select
            asked.question_id, stored.expected_points,
            stored.at_most, stored.p10, stored.p25, stored.p50, stored.p75, stored.p90
        from asked
        inner join {{ afl_output('afl_reference_chances') }} as stored
            on asked.quarter = stored.quarter and asked.points = stored.points
        where asked.model = 'reference'
    )

    select
        asked.*,
        asked.points + chances.expected_points as expected_total,
        {%- for percent in [10, 25, 50, 75, 90] %}
        asked.points + chances.p{{ percent }} as total_p{{ percent }},
        {%- endfor %}
        chances.at_most,
        asked.margin + chances.swing as expected_margin,
        if(asked.margin is not null, chances.margin_sd, null) as margin_sd
    from asked
    inner join chances on asked.question_id = chances.question_id
{% endmacro %}
