"""The lab `inductive-bias`."""
