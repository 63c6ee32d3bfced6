-- One row per kind of name and spelling that the user has given a meaning.
select
    kind,
    {{ name_key('alias') }} as alias_key,
    min(alias) as alias,
    min(name) as name
from {{ source('raw', 'aliases') }}
group by all
