"""One small reader for each format that can land."""
