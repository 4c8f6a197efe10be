"""The lab `constrained`."""
