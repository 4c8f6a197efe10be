"""The lab `forest`."""
