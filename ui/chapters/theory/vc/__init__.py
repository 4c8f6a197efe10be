"""The lab `vc`."""
