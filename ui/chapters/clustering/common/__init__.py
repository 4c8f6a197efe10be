"""What the labs of chapter 9 share."""
