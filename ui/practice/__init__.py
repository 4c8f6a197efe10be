"""Practice: exam-style calculations, concept questions and cards."""

from ui.kit import T
from ui.kit.core.chapter import Page

PAGE = Page(__name__, T("练习", "Practice"), ("calculate", "concepts", "cards", "record", "sheet"))
