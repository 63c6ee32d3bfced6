models:
  - name: int_t20_in_play_players
    description: One row per played match and listed player, with their skills before that day.
  - name: int_t20_in_play_states
    description: One row per delivery of innings 1 and 2, with the scoreboard and the strength of the players left.
  - name: int_t20_recent_scoring
    description: Scoring against expectation in the last few weeks, at each ground and in each competition.
  - name: int_t20_in_play_matches
    description: One row per played match, with what is known at the toss and how it ended.
