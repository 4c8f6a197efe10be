"""The lab `dual`."""
