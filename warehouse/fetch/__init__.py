"""Downloading source files into the landing folder."""
