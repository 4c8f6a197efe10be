"""The lab `arena`."""
