"""The lab `knn`."""
