"""The lab `validity`."""
