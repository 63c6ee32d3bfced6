-- One row per line of an odds file that gave no usable price.
-- An exchange line stays when only some checkpoints are one-sided, as they are late in a rout.
{{ config(materialized='view') }}

select
    source_file as file,
    source_row,
    min(reason) as reason
from {{ ref('int_odds_prices') }}
group by source_file, source_row
having count(reason) = count(*)
