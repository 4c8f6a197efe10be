"""What the chapter's labs share."""
