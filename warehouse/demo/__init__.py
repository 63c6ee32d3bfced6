"""Fictional leagues of both sports, written in the real file formats."""
