"""The lab `multiclass`."""
