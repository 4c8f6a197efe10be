"""The lab `kmeans`."""
