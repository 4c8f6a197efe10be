"""The lab `linear`."""
