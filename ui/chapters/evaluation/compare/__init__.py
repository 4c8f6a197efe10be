"""The lab `compare`."""
