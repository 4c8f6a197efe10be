"""The lab `planning`."""
