"""The lab `roc`."""
