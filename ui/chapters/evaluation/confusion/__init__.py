"""The lab `confusion`."""
