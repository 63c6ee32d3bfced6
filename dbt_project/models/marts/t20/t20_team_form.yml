models:
  - name: t20_team_form
    description: One row per team and played match or fixture, with the team's form before that day.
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
      - name: is_fixture
        description: Whether the match is still to be played.
      - name: competition
        description: The competition's code, such as ipl; an unknown competition's own name.
      - name: season
        description: The season as people say it, such as 2020 or 2023/24.
      - name: tournament_id
        description: One edition of a league, a series or an international event.
      - name: team
        description: The team, under its latest name.
      - name: opponent
        description: The other team.
      - name: team_id
        description: The team's key, which tells apart men's and women's sides and namesakes in other leagues.
      - name: is_home
        description: Whether the team is the home side.
      - name: rest_days
        description: Days since the team's last match; null before its first.
      - name: recent_matches
        description: Matches with a result among the team's last five.
      - name: recent_win_share
        description: The share of those won, a tie counting half; null with none.
      - name: recent_net_run_rate
        description: Net run rate over those matches.
      - name: tournament_matches
        description: Matches with a result in the tournament so far, play-offs included.
      - name: tournament_wins
        description: Those won.
      - name: tournament_win_share
        description: The share of those won, a tie counting half; null with none.
      - name: points
        description: League points so far.
      - name: net_run_rate
        description: Net run rate in the league so far; null before a result.
      - name: table_position
        description: Place in the team's table, among those who have played; null before its first match.
