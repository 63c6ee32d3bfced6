models:
  - name: t20_players
    description: One row per player, with a career record over every competition in the data.
    data_tests:
      - grain: {arguments: {columns: [player_id]}}
    columns:
      - name: player_id
        description: Cricsheet's id of the player.
      - name: player
        description: The player's name as a scorecard gives it.
      - name: unique_name
        description: The register's name that tells namesakes apart.
      - name: other_names
        description: The register's other spellings, such as the full name, with semicolons between them.
      - name: gender
        description: male or female.
      - name: latest_team
        description: The team in the player's latest match.
      - name: first_played
        description: The day of the player's first match.
      - name: last_played
        description: The day of the player's latest match.
      - name: matches
        description: Matches in which the player was listed.
      - name: batting_innings
        description: Times the player came in to bat.
      - name: runs
        description: Runs scored.
      - name: balls_faced
        description: Balls faced.
      - name: highest_score
        description: The most runs in one innings.
      - name: batting_average
        description: Runs per dismissal; null if never out.
      - name: strike_rate
        description: Runs per hundred balls.
      - name: balls_bowled
        description: Legal balls bowled.
      - name: wickets
        description: Wickets taken.
      - name: bowling_average
        description: Runs conceded per wicket; null without one.
      - name: economy
        description: Runs conceded per six legal balls.
      - name: catches
        description: Catches taken.
      - name: stumpings
        description: Stumpings made.
