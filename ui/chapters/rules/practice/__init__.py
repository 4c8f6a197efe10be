"""Practice for chapter 15."""
