"""The lab `gradient-boosting`."""
