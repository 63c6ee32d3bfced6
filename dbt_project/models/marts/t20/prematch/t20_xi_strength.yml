models:
  - name: t20_xi_strength
    description: >-
      One row per side and played match or fixture, with the strength of its XI and of the team before that day. The
      recommended forecast uses the differences between the two sides. marts.t20_strength_of(player_ids) measures any
      other XI.
    config:
      tags: [as_of]
      meta: {dated_by: match_date}
    data_tests:
      - grain: {arguments: {columns: [match_id, team]}}
    columns:
      - name: match_id
        description: Cricsheet's id of the match, or the fixture's id.
      - name: match_date
        description: The day on which the match began.
      - name: team
        description: The side that the row is about.
      - name: team_id
        description: The team's key, which tells apart men's and women's sides and namesakes in other leagues.
      - name: batting
        description: The batters' net runs over an innings, each weighted by their usual place in the order.
      - name: bowling
        description: The bowlers' net runs saved over an innings, each weighted by their rank in balls usually bowled.
      - name: bowling_experience
        description: The logarithm of balls lately bowled, summed with the same weights.
      - name: experience
        description: The players' mean logarithm of matches lately played.
      - name: career
        description: The players' mean logarithm of all matches played.
      - name: company
        description: The mean experience of the matches that the players have lately been picked for.
      - name: international_share
        description: The mean share of the players' recent matches that were internationals.
      - name: newcomer_share
        description: The share of the players with fewer than five matches.
      - name: competition
        description: The competition's code, such as ipl.
      - name: team_rating
        description: >-
          How the team has dominated its matches, allowing for opponents, with a half-life of two years. 0 is even.
      - name: team_momentum
        description: The same with a half-life of 60 days.
