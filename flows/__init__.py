"""The Prefect flows: order, retries and schedule."""
