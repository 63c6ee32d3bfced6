-- One row per candidate variable of the article's study: whether it predicted the winner, and its points.
select * from {{ source('model_outputs_prematch', 't20_study_variables') }}
order by p_value_alone, variable
