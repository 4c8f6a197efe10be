"""The lab `ensembles`."""
