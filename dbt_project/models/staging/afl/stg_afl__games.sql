-- One row per game and file, with the names as that publisher wrote them.
with games as (
    select * from {{ source('raw', 'afl_games') }}
)

select
    *,
    {{ name_key('home_team') }} as home_key,
    {{ name_key('away_team') }} as away_key,
    {{ name_key('venue') }} as venue_key
from games
