"""The lab `adaboost`."""
