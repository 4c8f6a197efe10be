"""From the chosen table to a lab's rows or points."""
