"""Pricing the state of a T20 match."""
