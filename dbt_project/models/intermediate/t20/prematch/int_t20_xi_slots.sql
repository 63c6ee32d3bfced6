-- The weights of an XI's strength: balls given to its nth batter, and to its nth most used bowler.
select
    unnest(range(1, 12)) as slot,
    unnest([18, 18, 17, 16, 14, 12, 9, 7, 4, 3, 2]) as balls_faced,
    unnest([24, 23, 22, 20, 17, 9, 4, 1, 0, 0, 0]) as balls_bowled
