"""The lab `lasso`."""
