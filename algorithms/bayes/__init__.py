"""The lab `bayes`."""
