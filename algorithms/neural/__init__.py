"""The lab `neural`."""
