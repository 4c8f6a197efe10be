"""The lab `subsets`."""
