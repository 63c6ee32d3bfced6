"""Win probability and expected runs during a T20 match."""
