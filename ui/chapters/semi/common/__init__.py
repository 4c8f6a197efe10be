"""What the labs of chapter 13 share."""
