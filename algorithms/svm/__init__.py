"""The lab `svm`."""
