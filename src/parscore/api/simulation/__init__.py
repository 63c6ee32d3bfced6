"""Playing a T20 match many times."""
