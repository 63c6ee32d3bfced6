"""Who wins a T20 match, judged before its first ball."""
