"""The lab `intro`."""
