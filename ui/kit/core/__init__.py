"""Declaring and running a lab, and its words and numbers."""
