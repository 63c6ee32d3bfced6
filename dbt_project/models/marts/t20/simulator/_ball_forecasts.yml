models:
  - name: t20_ball_forecasts
    description: >-
      One row per delivery of the latest four calendar years, outside super overs, and ball model: the chances of its
      nine outcomes, from earlier days and the earlier balls of the match.
    config:
      tags: [as_of]
      meta: {dated_by: match_date}
    data_tests:
      - grain: {arguments: {columns: [match_id, innings, delivery, model], is_by_day: true}}
    columns:
      - name: match_id
        description: Cricsheet's id of the match.
      - name: match_date
        description: The day on which the match began.
      - name: competition
        description: The competition's code, such as ipl.
      - name: innings
        description: 1 or 2.
      - name: delivery
        description: The delivery's number in the innings, from 1, wides and no-balls included.
      - name: model
        description: default, which the engine plays, or network, the article's.
      - name: batting_team
        description: The side batting.
      - name: bowling_team
        description: The side in the field.
      - name: batter
        description: The striker's name.
      - name: bowler
        description: The bowler's name.
      - name: p_0
        description: The chance of 0 runs off the ball, extras included, with no wide or wicket.
      - name: p_1
        description: The chance of 1 run off the ball, extras included, with no wide or wicket.
      - name: p_2
        description: The chance of 2 runs off the ball, extras included, with no wide or wicket.
      - name: p_3
        description: The chance of 3 runs off the ball, extras included, with no wide or wicket.
      - name: p_4
        description: The chance of 4 runs off the ball, extras included, with no wide or wicket.
      - name: p_5
        description: The chance of 5 runs off the ball, extras included, with no wide or wicket.
      - name: p_6
        description: The chance of 6 or more runs off the ball, extras included, with no wide or wicket.
      - name: p_wide
        description: The chance of a wide with no wicket.
      - name: p_wicket
        description: The chance that anyone is dismissed.
      - name: outcome
        description: >-
          What happened: 0 to 6 runs, 7 for a wide or 8 for a wicket.

  - name: t20_ball_evaluation
    description: One row per ball model, competition and year, with totals over competitions and years.
    data_tests:
      - grain: {arguments: {columns: [model, "coalesce(competition, '')", "coalesce(year, 0)"]}}
    columns:
      - name: model
        description: default or network.
      - name: competition
        description: The competition's code; null for all.
      - name: year
        description: The calendar year; null for all.
      - name: deliveries
        description: Deliveries scored.
      - name: log_loss
        description: The model's mean log loss. Lower is better.
      - name: prior_log_loss
        description: The log loss of the outcomes' shares in all competitions in earlier years.
      - name: gain
        description: The share by which the model's log loss is under the prior's.
