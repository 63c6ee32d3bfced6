"""The static report, and its charts for notebooks."""
