"""The lab `q-learning`."""
