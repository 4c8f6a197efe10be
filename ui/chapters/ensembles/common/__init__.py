"""What the labs of chapter 8 share."""
