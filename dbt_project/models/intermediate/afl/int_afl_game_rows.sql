-- One row per landed game under canonical names, with the reason if it is set aside.
-- Copies with equal scores were merged on landing. Those that disagree show only now that names agree.
with games as (
    select * from {{ ref('stg_afl__games') }}
),

names as (
    select * from {{ ref('int_afl_names') }}
),

renamed as (
    select
        games.* exclude (home_team, away_team, venue, home_key, away_key, venue_key),
        home.name as home_team,
        away.name as away_team,
        venues.name as venue,
        {%- for side in ['home', 'away'] %}
        [
            {%- for quarter in range(1, 5) %}
            [games.{{ side }}_q{{ quarter }}_goals, games.{{ side }}_q{{ quarter }}_behinds],
            {%- endfor %}
            [games.{{ side }}_extra_time_goals, games.{{ side }}_extra_time_behinds]
        ] as {{ side }}_scores{{ ',' if loop.first }}
        {%- endfor %}
    from games
    inner join names as home on home.kind = 'team' and games.home_key = home.alias_key
    inner join names as away on away.kind = 'team' and games.away_key = away.alias_key
    left join names as venues on venues.kind = 'venue' and games.venue_key = venues.alias_key
)

select
    source_file,
    source_row,
    {{ slug("concat_ws(' ', 'afl', game_date, home_team, away_team)") }} as game_id,
    game_date,
    start_time,
    season,
    round,
    venue,
    home_team,
    away_team,
    home_scores,
    away_scores,
    case
        when home_team = away_team then 'both sides are ' || home_team || '; check the aliases'
        when row_number() over copies > 1
            then 'the scores differ from those of the same game in ' || first(source_file) over copies
    end as reason
from renamed
window copies as (partition by game_date, {{ pairing('home_team', 'away_team') }} order by source_file, source_row)
