"""What the labs of chapter 16 share."""
