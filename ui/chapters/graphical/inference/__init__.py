"""The lab `inference`."""
