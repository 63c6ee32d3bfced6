{#
    A T20 table whose rows for a day never change when later matches land.
    A refresh replaces only the rows from the first changed day on.
#}
{% materialization by_day, adapter='duckdb' %}
    {% set table = this.incorporate(type='table') %}
    {% set first_day = first_changed_day() %}
    {% set is_refresh = load_cached_relation(this) is not none and first_day.year > 1 %}

    {{ run_hooks(pre_hooks) }}
    {% call statement('main') %}
        {% if is_refresh %}
            delete from {{ table }} where match_date >= '{{ first_day }}';
            insert into {{ table }} select * from (
                {{ sql }}
            ) where match_date >= '{{ first_day }}'
        {% else %}
            create or replace table {{ table }} as {{ sql }}
        {% endif %}
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}

    {{ return({'relations': [table]}) }}
{% endmaterialization %}
