"""The lab `margin`."""
