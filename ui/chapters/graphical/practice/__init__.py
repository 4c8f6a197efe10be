"""Practice for chapter 14."""
