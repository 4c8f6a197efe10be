"""The lab `hmm`."""
