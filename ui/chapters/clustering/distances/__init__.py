"""The lab `distances`."""
