"""The one reader for tables that people save, as CSV or xlsx."""
