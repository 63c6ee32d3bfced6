{#
Pairs fixtures with played games one to one, nearest date first and at most a day apart.

    fixtures  (fixture_id, pairing, fixture_date)
    played    (played_id, pairing, played_date)

`pairing` is equal for the same two sides. The result is (fixture_id, played_id). Each round pairs
what the earlier ones left, so sides that meet on consecutive days, or twice in one, stay apart.
#}
{% macro paired_fixtures(fixtures, played) %}
    with pairs_0 as (
        select fixture_id, played_id from {{ fixtures }}, {{ played }} where false
    )

    {% for days_later in [0, 1, -1] %}
        , pairs_{{ loop.index }} as materialized (
            from pairs_{{ loop.index0 }}
            union all
            select fixture_id, played_id
            from (
                select
                    fixture_id,
                    pairing,
                    fixture_date + {{ days_later }} as played_date,
                    row_number() over (partition by pairing, fixture_date order by fixture_id) as turn
                from {{ fixtures }} anti join pairs_{{ loop.index0 }} using (fixture_id)
            )
            inner join (
                select
                    played_id,
                    pairing,
                    played_date,
                    row_number() over (partition by pairing, played_date order by played_id) as turn
                from {{ played }} anti join pairs_{{ loop.index0 }} using (played_id)
            ) using (pairing, played_date, turn)
        )
    {% endfor %}

    from pairs_3
{% endmacro %}

{# The same text for two sides, whichever is named first. #}
{% macro pairing(side, other_side) -%}
    least({{ side }}, {{ other_side }}) || ' v ' || greatest({{ side }}, {{ other_side }})
{%- endmacro %}
