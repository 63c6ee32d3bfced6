-- One row per contest: the day as of which it is rated, and one row without a contest for the day after the latest
-- match. Nothing is known past that day, so later fixtures are rated as of it too.
with latest as (
    select max(match_date) + 1 as next_day from {{ ref('t20_matches') }}
)

select
    contests.match_id,
    least(contests.match_date, latest.next_day) as as_of_date
from {{ ref('int_t20_contests') }} as contests
cross join latest
union all
select
    null as match_id,
    next_day as as_of_date
from latest
where next_day is not null
