"""The lab `losses`."""
