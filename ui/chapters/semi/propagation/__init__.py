"""The lab `propagation`."""
