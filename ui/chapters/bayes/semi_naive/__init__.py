"""The lab `semi-naive`."""
