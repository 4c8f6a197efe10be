"""Practice for chapter 8."""
