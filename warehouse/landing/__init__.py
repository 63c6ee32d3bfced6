"""From the files in the landing folder to the raw tables."""
