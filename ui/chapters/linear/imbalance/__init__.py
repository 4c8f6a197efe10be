"""The lab `imbalance`."""
