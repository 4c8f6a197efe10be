"""What the chapters' algorithms share."""
