-- One row per player and key that can stand for them: a full spelling, a shortened first name, or the surname.
with players as (
    select * from {{ ref('int_t20_people') }}
),

spellings as (
    select
        player_id,
        unnest([name, unique_name]) as alias,
        true as is_official
    from {{ source('raw', 'people') }}
    union
    select
        player_id,
        name as alias,
        false as is_official
    from {{ source('raw', 'people_names') }}
    union
    select
        player_id,
        player as alias,
        true as is_official
    from {{ ref('t20_lineups') }}
),

parts as (
    select
        player_id,
        alias,
        is_official or contains(alias, ' ') as is_full,
        split_part(alias, ' ', 1) as first_name,
        {{ name_key('first_name') }} as first_key,
        {{ name_key("regexp_extract(alias, ' ([^(]*)', 1)") }} as surname_key,
        {{ name_key("regexp_extract(alias, '^[^(]* ([^ (]+)', 1)") }} as last_key,
        bool_and(first_name = upper(first_name) or surname_key = '') over (partition by player_id) as has_only_initials
    from spellings
    semi join players using (player_id)
),

alias_keys as (
    select
        player_id,
        {{ name_key('alias') }} as alias_key,
        if(is_full, 1, 3) as closeness
    from parts
    union all
    select
        player_id,
        {{ name_key('player_id') }} as alias_key,
        1 as closeness
    from players
    union all
    -- Pat for Patrick, and R for RA.
    select
        player_id,
        left(first_key, unnest(range(1, length(first_key)))) || surname_key as alias_key,
        2 as closeness
    from parts
    where surname_key != ''
    union all
    -- Patrick, where the register knows only Pat. The sign stands for the rest of the first name.
    select
        player_id,
        first_key || '>' || surname_key as alias_key,
        3 as closeness
    from parts
    where surname_key != '' and first_name != upper(first_name)
    union all
    -- Without the middle names.
    select
        player_id,
        first_key || last_key as alias_key,
        2 as closeness
    from parts
    where last_key != ''
    union all
    -- Any first name with the right initial, unless the register knows the real one.
    select
        player_id,
        {{ initial_key('alias') }} as alias_key,
        3 as closeness
    from parts
    where has_only_initials and surname_key != ''
    union all
    select
        player_id,
        surname_key as alias_key,
        3 as closeness
    from parts
)

select
    alias_keys.alias_key,
    players.player_id as id,
    players.unique_name as name,
    players.gender,
    players.last_played,
    min(alias_keys.closeness) as closeness
from alias_keys
inner join players on alias_keys.player_id = players.player_id
group by all
