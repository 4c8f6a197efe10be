"""The lab `overfitting`."""
