"""Why each node splits or stops."""

from itertools import islice

import numpy as np

from algorithms.trees.criteria import TIE
from ui.kit import Step, T, quoted, sentences, step
from ui.kit.core.text import shortened

from .arithmetic import contest_working, verdict
from .grown import Grown
from .offers import contest_at

MOST_NODES, MOST_SPLITS = 40, 8


def node_reason(grown: Grown, node: int) -> str:
    tree = grown.model.unpruned_
    if tree.attribute[node] >= 0:
        return verdict(contest_at(grown, node))
    label, why = quoted(shortened(grown.verdict(node), 12)), grown.model.why_leaf(node)
    reason = {
        "pure": T(
            f"样本全属同一类，标记为叶结点{label}（情形 1）。", f"They are all of one class: a leaf, {label} (case 1)."
        ),
        "nearly pure": T(
            f"其他类别的权重不足 {grown.model.min_weight:g}，不再划分，标记为{label}。",
            f"The other classes weigh under {grown.model.min_weight:g}, so it is a leaf, {label}.",
        ),
        "alike": T(
            f"没有属性能再把它们分开，取多数类{label}（情形 2）。",
            f"No attribute is left to tell them apart, so take their majority, {label} (case 2).",
        ),
        "empty": T(
            f"没有样本，取父结点的多数类{label}（情形 3）。",
            f"It is empty, so take the parent’s majority, {label} (case 3).",
        ),
        "depth": T(f"已到最大深度，取多数类{label}。", f"This is the depth limit, so take the majority, {label}."),
    }[why]
    even = np.count_nonzero(tree.proba[node] >= tree.proba[node].max() - TIE) > 1
    tie = T("票数相同，取训练集中先出现的类。", "The classes tie, and the first in the training set wins.")
    return sentences(reason, tie if even else "")


def node_working(grown: Grown, node: int, most: int = 10) -> list[Step]:
    if grown.model.unpruned_.attribute[node] >= 0:
        return contest_working(contest_at(grown, node), grown.place(node, 6), most=most)
    opening = f"{grown.place(node, 6)}{T('：', ': ')}D = {grown.members(node)}{T('。', '.')}"
    return [step(sentences(opening, node_reason(grown, node)))]


def growth_working(grown: Grown) -> list[Step]:
    """Node by node. Below the root only the winner is worked in full, beside a table of all the scores."""
    steps, splits, written = [], 0, 0
    for node in islice(grown.tree.depth_first(), MOST_NODES):
        if (splits := splits + bool(grown.tree.children(node))) > MOST_SPLITS:
            break
        steps += node_working(grown, node, 1 if node else 8)
        written += 1
    if rest := sum(map(len, grown.tree.levels)) - written:
        steps.append(
            step(
                T(
                    f"其余 {rest:,} 个结点做法相同。走到任何一步，都能看到那个结点的完整计算。",
                    f"The other {rest:,} nodes go the same way. Step to any of them for its full arithmetic.",
                )
            )
        )
    return steps
