"""What a chapter's practice is written with."""
