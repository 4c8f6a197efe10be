"""The lab `generative`."""
