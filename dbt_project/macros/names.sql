{# What two spellings of a name share: lower case, no accents, letters and digits only. #}
{% macro name_key(text) -%}
    regexp_replace(replace(lower(strip_accents({{ text }})), '&', 'and'), '[^\pL\pN]', '', 'g')
{%- endmacro %}

{# A name as a readable identifier: 'St Lucia Kings' is st-lucia-kings. #}
{% macro slug(text) -%}
    trim(regexp_replace(lower(strip_accents({{ text }})), '[^\pL\pN]+', '-', 'g'), '-')
{%- endmacro %}

{# What 'Virat Kohli' and 'V Kohli' share. The colon keeps it apart from every name_key. #}
{% macro initial_key(text) -%}
    left({{ name_key(text) }}, 1) || ':' || {{ name_key("regexp_extract(trim(" ~ text ~ "), ' (.*)', 1)") }}
{%- endmacro %}
