"""What the labs of chapter 10 share."""
