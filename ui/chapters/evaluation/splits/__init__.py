"""The lab `splits`."""
