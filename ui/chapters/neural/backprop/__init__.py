"""The lab `backprop`."""
