"""The lab `risk`."""
