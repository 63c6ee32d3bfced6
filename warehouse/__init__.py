"""Settings, loading, checks and publishing: all that touches files or the DuckDB database."""
