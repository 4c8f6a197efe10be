"""A pruned tree's decisions, replayed."""

import numpy as np

from algorithms.core.base import Array
from algorithms.trees.nodes import Tree
from datasets.samples import Samples
from ui.kit import T, cached
from ui.kit.core.numbers import percent

from ..common.grown import Grown

TITLES = {
    "": T("未剪枝决策树", "The unpruned tree"),
    "pre": T("预剪枝决策树", "The pre-pruned tree"),
    "post": T("后剪枝决策树", "The post-pruned tree"),
}
MODES = {"": T("未剪枝", "unpruned"), "pre": T("预剪枝", "pre-pruned"), "post": T("后剪枝", "post-pruned")}


def accuracy(right: int, count: int) -> str:
    return f"{right}/{count} = {percent(right / count)}"


def held_out(grown: Grown) -> Samples:
    assert grown.validation is not None
    return grown.validation


@cached
def numbers(grown: Grown) -> dict[int, str]:
    """As in figure 4.5: the root, all its children, and then the nodes that split, level by level."""
    tree = grown.model.unpruned_
    numbered = np.flatnonzero((tree.attribute >= 0) | (tree.parent == 0))
    return {node: chr(ord("①") + i) if i < 20 else f"({i + 1})" for i, node in enumerate(numbered.tolist())}


def state_after(grown: Grown, count: int, keep: int | None = None) -> Tree:
    """The tree after the first `count` decisions. `keep` has its branches whatever was decided."""
    full, changed = grown.model.unpruned_, {d.node for d in grown.model.decisions_[:count] if d.accepted}
    leaves = set(range(len(full))) - changed if grown.model.pruning == "pre" else changed
    return full.with_leaves(leaves - {keep})


def validated(grown: Grown, count: int | None = None) -> tuple[Array, Array]:
    """The class given to each validation sample after `count` decisions (all, by default), and whether it is right."""
    classes = _at_start(grown).copy()
    for decision in grown.model.decisions_[:count]:
        if decision.accepted:
            classes[decision.rows] = decision.classes_after
    labels = grown.model.classes_[classes]
    return labels, labels == held_out(grown).labels


def on_trial(grown: Grown, turn: int) -> tuple[Array, Array]:
    """As `validated`, with decision number `turn` (from 1) made whether it helps or not."""
    decision, labels = grown.model.decisions_[turn - 1], validated(grown, turn - 1)[0]
    labels[decision.rows] = grown.model.classes_[decision.classes_after]
    return labels, labels == held_out(grown).labels


@cached
def _at_start(grown: Grown) -> Array:
    return state_after(grown, 0).classify(grown.model.encode(held_out(grown).X))


@cached
def training_accuracy(grown: Grown) -> float:
    table = grown.model.table_
    return float((grown.tree.classify(table.cells) == table.y).mean())
