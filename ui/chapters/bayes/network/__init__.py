"""The lab `network`."""
