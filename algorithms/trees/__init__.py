"""The lab `trees`."""
