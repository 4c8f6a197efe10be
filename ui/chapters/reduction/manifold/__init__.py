"""The lab `manifold`."""
