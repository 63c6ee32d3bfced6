sources:
  - name: model_outputs_simulator
    schema: model_outputs
    config: {tags: [model_outputs]}
    tables:
      - name: t20_ball_default
      - name: t20_ball_network
      - name: t20_simulations
      - name: t20_player_forecasts
      - name: t20_simulated_totals
