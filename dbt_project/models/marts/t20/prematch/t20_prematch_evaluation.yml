models:
  - name: t20_prematch_evaluation
    description: >-
      One row per model, competition and season, with how good its forecasts were. Every model is judged on the same
      decided matches.
    data_tests:
      - grain: {arguments: {columns: [model, competition, season]}}
    columns:
      - name: model
        description: recommended, scorecard, elo, points table or coin.
      - name: competition
        description: The competition's code, or all.
      - name: season
        description: The season, or all.
      - name: matches
        description: How many decided matches are counted.
      - name: log_loss
        description: Mean log loss. Lower is better, and a coin scores 0.6931.
      - name: log_loss_low
        description: The lower end of the 95% interval for log loss.
      - name: log_loss_high
        description: The upper end of the 95% interval for log loss.
      - name: brier
        description: Mean squared error of the chance. Lower is better, and a coin scores 0.25.
      - name: brier_low
        description: The lower end of the 95% interval for the Brier score.
      - name: brier_high
        description: The upper end of the 95% interval for the Brier score.
      - name: accuracy
        description: The share of favourites that won. An even forecast counts as half.
      - name: accuracy_low
        description: The lower end of the 95% interval for accuracy.
      - name: accuracy_high
        description: The upper end of the 95% interval for accuracy.
      - name: expected_accuracy
        description: The favourites' mean chance, which a calibrated model's accuracy matches.
      - name: is_better_than_coin
        description: Whether the whole interval for log loss is under a coin's.
