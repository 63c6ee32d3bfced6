-- One row per line of a schedule, in either sport, with names as typed.
select * from {{ source('raw', 'fixtures') }}
