sources:
  - name: model_outputs_prematch
    schema: model_outputs
    config: {tags: [model_outputs]}
    tables:
      - {name: t20_winner, description: The recommended forecast of each contest.}
      - {name: t20_elo, description: Elo's forecast of each played match.}
      - {name: t20_scorecard, description: The scorecard's forecast of each contest.}
      - {name: t20_scorecard_points, description: The points that each variable gave in each contest.}
      - {name: t20_study_scores, description: Each side of each match in the scorecard article's study.}
      - {name: t20_study_variables, description: How each candidate variable fared in that study.}
      - {name: t20_study_stability, description: That study's comparison of competitions.}
