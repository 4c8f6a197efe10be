"""Tables of samples."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ui.kit import Sheet, T, Text
from ui.kit.core.text import shortened

from .grown import Grown, amount, cell_text

ROW = T("编号", "Row")


@dataclass(frozen=True)
class LazyRows(Sequence[Any]):
    """A long table is elided, so only the rows that are shown get written."""

    length: int
    write: Callable[[int], Sequence[object]]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, i: Any) -> Any:
        return self.write(range(self.length)[i])


def rows_sheet(grown: Grown, node: int, *, most_columns: int, width: float = 1) -> Sheet:
    """The training samples in a node. If it has none, its parent's.

    Of many attributes, it keeps those last tested on the way there.
    """
    data, tree = grown.data, grown.tree
    empty = not tree.weight[node]
    rows, weights = grown.model.samples_at(tree.parent[node] if empty else node)
    tested = [j for j in tree.attribute[tree.lineage(node)][::-1].tolist() if j >= 0]
    shown = sorted(list(dict.fromkeys([*tested, *range(len(data.attributes))]))[:most_columns])
    weighted = bool((weights != 1).any())

    def write(i: int) -> list[object]:
        cells = [shortened(cell_text(data, rows[i], j), 7) for j in shown]
        return [
            data.ids[rows[i]],
            *cells,
            shortened(data.classes[data.y[rows[i]]], 7),
            *[amount(weights[i])] * weighted,
        ]

    columns: list[Text] = [ROW, *(shortened(name, 7) for name in (*map(grown.name, shown), data.target))]
    title = T("父结点中的样本", "The samples in its parent") if empty else T("结点中的样本", "The samples in this node")
    return Sheet(columns + [T("权重", "Weight")] * weighted, LazyRows(len(rows), write), title, width=width)
