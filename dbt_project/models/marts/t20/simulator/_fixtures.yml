models:
  - name: t20_fixture_players
    description: One row per upcoming fixture and player expected to start.
    data_tests:
      - grain: {arguments: {columns: [fixture_id, team, player_id]}}
    columns:
      - name: fixture_id
        description: The fixture's id, which `parscore simulate --match` takes.
      - name: fixture_date
        description: The day of the fixture.
      - name: competition
        description: The competition's code, such as ipl.
      - name: team
        description: The player's side.
      - name: player_id
        description: Cricsheet's id of the player.
      - name: player
        description: The player's name.
      - name: simulations
        description: >-
          How many matches were simulated. A chance p has a Monte Carlo error of sqrt(p * (1 - p) / simulations).
      - name: batting_position
        description: >-
          The place in the order, judged from earlier matches; null if an Impact Player is expected to bat instead.
      - name: runs_mean
        description: Expected runs, counting 0 when the player does not bat.
      - name: fifty_prob
        description: The chance of 50 runs or more.
      - name: top_batter_prob
        description: >-
          The chance of the side's highest score, with a dead heat split. An unnamed Impact Player's share is left
          out.
      - name: balls_bowled_mean
        description: Expected legal balls bowled.
      - name: wickets_mean
        description: Expected wickets credited to the player.
      - name: top_bowler_prob
        description: The chance of the most wickets for the side, with a dead heat split.

  - name: t20_fixture_totals
    description: >-
      One row per upcoming fixture, side batting first and band of ten first-innings totals that some simulation
      reached.
    data_tests:
      - grain: {arguments: {columns: [fixture_id, batting_first, total_from]}}
    columns:
      - name: fixture_id
        description: The fixture's id, which `parscore simulate --match` takes.
      - name: fixture_date
        description: The day of the fixture.
      - name: competition
        description: The competition's code, such as ipl.
      - name: team
        description: The home side.
      - name: opponent
        description: The away side.
      - name: batting_first
        description: The side batting first in these simulations.
      - name: total_from
        description: The band's lowest total.
      - name: total_to
        description: The band's highest total.
      - name: simulations
        description: Simulations in the band.
      - name: total_prob
        description: The chance of a total in the band, given that this side bats first.
      - name: batting_first_win_prob
        description: The chance that the side batting first wins, given such a total.
      - name: win_prob_error
        description: The Monte Carlo standard error of that chance.
