"""The lab `covering`."""
