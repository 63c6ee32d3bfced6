models:
  - name: afl_reference_fits
    description: One row per break, with the published least-squares line refitted on 2000 to 2015.
    data_tests: [{grain: {arguments: {columns: [quarter]}}}]
    columns:
      - name: quarter
        description: The quarters completed, 1 to 3.
      - name: first_season
        description: The first season in the fit.
      - name: last_season
        description: The last season in the fit.
      - name: games
        description: The number of games.
      - name: intercept
        description: The fitted final total with no points so far.
      - name: slope
        description: What each point so far adds to the fitted final total.
      - name: r_squared
        description: The share of the final total's variance that is explained.
      - name: residual_p1
        description: The 1% quantile of actual less fitted totals.
      - name: residual_p5
        description: The 5% quantile of actual less fitted totals.
      - name: residual_p10
        description: The 10% quantile of actual less fitted totals.
      - name: residual_p25
        description: The 25% quantile of actual less fitted totals.
      - name: residual_p50
        description: The 50% quantile of actual less fitted totals.
      - name: residual_p75
        description: The 75% quantile of actual less fitted totals.
      - name: residual_p90
        description: The 90% quantile of actual less fitted totals.
      - name: residual_p95
        description: The 95% quantile of actual less fitted totals.
      - name: residual_p99
        description: The 99% quantile of actual less fitted totals.
      - name: residual_percentiles
        description: Every percentile of the residuals, from the 0th to the 100th.

  - name: afl_reference_fitted
    description: One row per game and break in the seasons of the published fit, fitted against actual.
    data_tests: [{grain: {arguments: {columns: [game_id, quarter]}}}]
    columns:
      - name: game_id
        description: "The game: its date and clubs, as text."
      - name: game_date
        description: The local date of the game.
      - name: season
        description: The year of the season.
      - name: home_team
        description: The home club, by its current name.
      - name: away_team
        description: The away club, by its current name.
      - name: quarter
        description: The quarters completed, 1 to 3.
      - name: points
        description: Both clubs' points so far.
      - name: fitted_total
        description: The line's final total.
      - name: final_total
        description: The actual total after four quarters.
      - name: residual
        description: The actual total less the fitted one.

  - name: afl_forest_comparison
    description: One row per break and model, cross-validated in four folds on 2000 to 2015.
    data_tests: [{grain: {arguments: {columns: [quarter, model]}}}]
    columns:
      - name: quarter
        description: The quarters completed, 1 to 3.
      - name: model
        description: least_squares or random_forest.
      - name: games
        description: The number of games.
      - name: mean_error
        description: The mean absolute error of the total, in points.
      - name: r_squared
        description: The share of the final total's variance that is explained.
