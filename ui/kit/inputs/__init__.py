"""Controls, and what is typed or edited."""
