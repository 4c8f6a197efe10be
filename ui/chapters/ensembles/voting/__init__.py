"""The lab `voting`."""
