-- One row per club: where it played most of its latest twenty home games.
with recent as (
    select
        home_team as team,
        venue
    from {{ ref('afl_games') }}
    where venue is not null
    qualify row_number() over (partition by home_team order by game_date desc, game_id asc) <= 20
)

select
    team,
    venue
from recent
group by team, venue
qualify row_number() over (partition by team order by count(*) desc, venue asc) = 1
