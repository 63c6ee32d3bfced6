"""AFL: team ratings, the final total and margin from any break, and the published line."""
