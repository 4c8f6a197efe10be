"""The lab `kernels`."""
