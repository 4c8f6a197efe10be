"""The lab `mixture`."""
