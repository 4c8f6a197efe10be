"""The lab `evaluation`."""
