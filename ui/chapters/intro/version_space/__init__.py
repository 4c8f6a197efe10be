"""The lab `version-space`."""
