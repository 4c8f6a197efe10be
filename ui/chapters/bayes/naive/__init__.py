"""The lab `naive`."""
