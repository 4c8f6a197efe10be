"""Figures, and what goes in them."""
