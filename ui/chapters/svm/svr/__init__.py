"""The lab `svr`."""
