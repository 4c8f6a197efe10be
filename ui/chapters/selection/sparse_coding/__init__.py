"""The lab `sparse-coding`."""
