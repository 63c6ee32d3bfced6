-- One row per line of an odds file with a price that was set aside.
{{ config(materialized='view') }}

select
    source_file as file,
    source_row,
    min(reason) as reason
from {{ ref('int_odds_prices') }}
where reason is not null
group by source_file, source_row
