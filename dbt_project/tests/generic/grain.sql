{# The columns that name a row are never null, and never name two. #}
{% test grain(model, columns, is_by_day=false) %}
    select {{ columns | join(', ') }}
    from {{ model }}
    {% if execute and (is_by_day or graph.nodes['model.parscore.' ~ model.identifier].config.materialized == 'by_day') %}
        -- Earlier days passed when they were written.
        where match_date >= '{{ first_changed_day() }}'
    {% endif %}
    group by all
    having count(*) > 1 or {{ columns | join(' is null or ') }} is null
{% endtest %}
