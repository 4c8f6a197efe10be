"""The lab `em`."""
