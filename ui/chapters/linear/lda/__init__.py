"""The lab `lda`."""
