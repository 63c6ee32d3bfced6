{# The points in a [goals, behinds] pair, in brackets. #}
{% macro afl_points(score) -%}
    (6 * {{ score }}[1] + {{ score }}[2])
{%- endmacro %}

{# Whether a round's label names a final: "Grand Final", "Finals Week 1" or "QF". #}
{% macro afl_is_final(round) -%}
    coalesce(regexp_matches({{ round }}, 'final|^[eqspg]f$', 'i'), false)
{%- endmacro %}

{# The chance that a margin, in whole points, ends above a number.
   The margin is taken as normal; Page's formula gives that curve to within 0.0002. #}
{% macro afl_margin_above(points) -%}
    {%- set z = '((expected_margin - floor(' ~ points ~ ') - 0.5) / margin_sd)' -%}
    (0.5 + 0.5 * tanh(sqrt(2 / pi()) * {{ z }} * (1 + 0.044715 * {{ z }} ** 2)))
{%- endmacro %}

{# The chance of level scores after four quarters. #}
{% macro afl_draw_prob() -%}
    ({{ afl_margin_above(-1) }} - {{ afl_margin_above(0) }})
{%- endmacro %}

{# The home side's chance if there is a winner. #}
{% macro afl_win_prob() -%}
    ({{ afl_margin_above(0) }} / (1 - {{ afl_draw_prob() }}))
{%- endmacro %}

{# The features of a state of play, stored so that training and ad hoc questions share them.
   What is not known is null, and becomes a feature of zero. #}
{% macro create_afl_features() %}
    create or replace macro intermediate.afl_features(
        quarter, game_length, prior_total, prior_margin, night, market_total, points, shots, margin, shot_margin
    ) as {
        'game_length': game_length::double,
        'prior_total': prior_total::double,
        'points': points::double,
        'shots': coalesce(shots, 0)::double,
        -- One-sided games score more, so: how far apart the sides should finish.
        'gap': abs(coalesce(margin, 0) + coalesce(prior_margin, 0) * (1 - quarter / 4))::double,
        'night': coalesce(night, 0)::double,
        'market_gap': coalesce(market_total - prior_total, 0)::double,
        'prior_margin': coalesce(prior_margin, 0)::double,
        'margin': coalesce(margin, 0)::double,
        'shot_margin': coalesce(shot_margin, 0)::double
    }
{% endmacro %}

{# What marts.odds calls the moment when so many quarters are complete. #}
{% macro afl_checkpoint(quarter) -%}
    if({{ quarter }} = 0, 'start', 'q' || {{ quarter }})
{%- endmacro %}
