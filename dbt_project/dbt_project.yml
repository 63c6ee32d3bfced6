name: parscore
profile: parscore

seed-paths: ["../seeds"]
macro-paths: ["macros", "materializations"]

flags:
  send_anonymous_usage_stats: false

models:
  parscore:
    staging:
      +schema: staging
      +materialized: view
    intermediate:
      +schema: intermediate
      +materialized: table
    marts:
      +schema: marts
      +materialized: table

seeds:
  +schema: seeds

vars:
  # How many of the latest calendar years get ball forecasts and simulations.
  latest_years: 4
