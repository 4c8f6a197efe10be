"""The lab `dbscan`."""
