"""Worked solutions and code, and their written forms."""
