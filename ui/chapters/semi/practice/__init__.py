"""The chapter's calculations, concept questions and cards."""
