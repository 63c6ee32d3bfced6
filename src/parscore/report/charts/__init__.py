"""Each chart: what it says, the query for its rows, and how they are drawn."""
