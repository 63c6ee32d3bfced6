{# A refresh keeps the models' rows for a year that has since left the window, and a build from nothing has none. #}
{% macro is_in_latest_years(date) -%}
    year({{ date }}) > (select year(max(played.match_date)) from {{ ref('t20_matches') }} as played)
    - {{ var('latest_years') }}
{%- endmacro %}
