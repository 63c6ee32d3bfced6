-- One row per break: the published least-squares line, refitted on the landed games of 2000 to 2015.
select * from {{ source('model_outputs_afl', 'afl_reference_fits') }}
order by quarter
