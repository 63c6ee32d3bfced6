sources:
  - name: model_outputs_in_play
    schema: model_outputs
    config:
      tags: [model_outputs]
    tables:
      - name: t20_in_play
      - name: t20_published_in_play
      - name: t20_in_play_calibration
      - name: t20_chase_lookup
