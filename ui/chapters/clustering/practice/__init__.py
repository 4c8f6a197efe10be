"""The practice of chapter 9."""
