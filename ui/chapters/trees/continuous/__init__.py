"""The lab `continuous`."""
