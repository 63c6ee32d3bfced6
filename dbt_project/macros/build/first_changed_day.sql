{# The first day of T20 history that differs from the last build's. It is in the year 1 when all must be redone. #}
{% macro first_changed_day() %}
    {{ return(run_query("select first_day from ops.changes where sport = 't20'")[0][0]) }}
{% endmacro %}
