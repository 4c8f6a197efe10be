"""The lab `diversity`."""
