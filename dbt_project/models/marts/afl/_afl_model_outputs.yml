sources:
  - name: model_outputs_afl
    schema: model_outputs
    config: {tags: [model_outputs]}
    tables:
      - {name: afl_game_ratings, description: The ratings before each game or fixture.}
      - {name: afl_latest_league, description: The current level of scoring and the home side's edge.}
      - {name: afl_latest_teams, description: Each club's current pace and strength.}
      - {name: afl_latest_venues, description: What each ground now adds to a total.}
      - {name: afl_latest_grounds, description: What each club now gains from knowing each ground.}
      - {name: afl_projections, description: The walk-forward total and margin at each break.}
      - {name: afl_coefficients, description: The latest fit for each break and mix of known inputs.}
      - {name: afl_remaining_points, description: The distribution of the points to come for each expectation.}
      - {name: afl_reference_fits, description: The published lines.}
      - {name: afl_reference_chances, description: The published lines' distribution for each score.}
      - {name: afl_forest_comparison, description: Least squares against a random forest.}
