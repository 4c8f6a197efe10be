"""The lab `missing`."""
