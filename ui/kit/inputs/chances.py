"""Checking typed probabilities."""

from collections.abc import Sequence

from algorithms.core.base import Array
from algorithms.core.chances import NotADistributionError, as_distributions

from ..core.errors import Notice
from ..core.numbers import num
from ..core.text import T, Text, quoted


def check_rows(label: Text, table: Array, rows: Sequence[Text]) -> None:
    """Each row must sum to 1. Call it once every control is declared, so that they all stay on the page."""
    try:
        as_distributions(table, "table")
    except NotADistributionError as error:
        i, total = error.row[0], num(error.total, 7)
        raise Notice(
            T(
                f"{quoted(label)}第 {i + 1} 行（{rows[i]}）的概率之和是 {total}，应当是 1。请修改这一行；可以写 1/3 这样的分数。",
                f"In {quoted(label)}, row {i + 1} ({rows[i]}) sums to {total}, not 1. Change that row; fractions "
                "such as 1/3 will do.",
            )
        ) from error
