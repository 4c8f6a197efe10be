"""The lab `bias-variance`."""
