"""The lab `agnes`."""
