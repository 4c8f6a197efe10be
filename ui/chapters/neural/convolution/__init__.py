"""The lab `convolution`."""
