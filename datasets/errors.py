"""Why a file is not a table, and the limits on tables."""

from typing import Literal

MAX_BYTES = 20 * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 500

Reason = Literal[
    "empty", "not_text", "locked_workbook", "broken_workbook", "header_only", "ragged", "open_quote", "not_libsvm",
    "too_many_bytes", "too_many_rows", "too_many_columns", "unpacks_too_large",
]  # fmt: skip


class TableError(ValueError):
    """`reason` names the cause; `facts` holds the numbers that go with it."""

    def __init__(self, reason: Reason, **facts: int) -> None:
        super().__init__(" ".join([reason.replace("_", " "), *(f"{k}={v}" for k, v in facts.items())]))
        self.reason, self.facts = reason, facts
