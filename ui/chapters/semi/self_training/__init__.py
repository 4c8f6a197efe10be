"""The lab `self-training`."""
