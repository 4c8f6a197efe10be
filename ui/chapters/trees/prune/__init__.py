"""The lab `prune`."""
