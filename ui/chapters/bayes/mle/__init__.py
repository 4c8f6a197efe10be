"""The lab `mle`."""
