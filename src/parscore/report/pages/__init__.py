"""The rows that each page shows outside its charts."""
