"""The lab `logistic`."""
