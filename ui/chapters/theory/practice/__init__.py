"""Practice for chapter 12."""
