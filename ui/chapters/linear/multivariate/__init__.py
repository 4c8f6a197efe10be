"""The lab `multivariate`."""
