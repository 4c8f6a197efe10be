"""The workbench: a whole homework on one table."""

from ui.kit import T
from ui.kit.core.chapter import Page

PAGE = Page(__name__, T("工作台", "Workbench"), ("workbench",))
