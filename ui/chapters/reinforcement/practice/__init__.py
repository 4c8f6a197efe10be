"""Practice for chapter 16."""
