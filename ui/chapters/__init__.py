"""A folder for each chapter of the book."""
