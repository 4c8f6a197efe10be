"""The lab `pca`."""
