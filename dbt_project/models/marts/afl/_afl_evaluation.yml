models:
  - name: afl_evaluation
    description: One row per model, season and break, scoring its forecasts of the total.
    data_tests: [{grain: {arguments: {columns: [model, "coalesce(season, 0)", quarter]}}}]
    columns:
      - name: model
        description: recommended, reference (the published line, after 2015) or rolling (that line refitted on the three latest full-length seasons).
      - name: season
        description: The season; null for all seasons together.
      - name: quarter
        description: The quarters completed; 0 is before the game.
      - name: games
        description: The number of games.
      - name: mean_error
        description: The mean absolute error of the total, in points.
      - name: mean_error_low
        description: The low end of that error's 95% interval.
      - name: mean_error_high
        description: The high end of that error's 95% interval.
      - name: bias
        description: The mean of the expected total less the actual one.
      - name: coverage_50
        description: The share of totals between the 25th and 75th percentiles.
      - name: coverage_80
        description: The share of totals between the 10th and 90th percentiles.
      - name: pinball_loss
        description: The mean quantile loss over the five percentiles, a proper score; lower is better.

  - name: afl_winner_evaluation
    description: One row per season and break, scoring the forecast of the winner beside the market. Draws are left out.
    data_tests: [{grain: {arguments: {columns: ["coalesce(season, 0)", quarter]}}}]
    columns:
      - name: season
        description: The season; null for all seasons together.
      - name: quarter
        description: The quarters completed; 0 is before the game.
      - name: games
        description: The number of games.
      - name: margin_mean_error
        description: The mean absolute error of the margin, in points.
      - name: log_loss
        description: The log loss of win_prob.
      - name: brier
        description: The Brier score of win_prob.
      - name: accuracy
        description: The share of games won by the favourite.
      - name: priced_games
        description: The games with a landed price at that break.
      - name: priced_log_loss
        description: The log loss of win_prob on the priced games.
      - name: market_log_loss
        description: The market's log loss on the priced games.
      - name: priced_brier
        description: The Brier score of win_prob on the priced games.
      - name: market_brier
        description: The market's Brier score on the priced games.
