"""The lab `least-squares`."""
