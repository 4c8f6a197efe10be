"""What stands beside the tree in the lab `prune`."""

import numpy as np

from algorithms.trees.pruning import Decision
from ui.kit import Figure, Sheet, T, Text, counted
from ui.kit.core.numbers import percent
from ui.kit.core.text import shortened
from ui.kit.draw.theme import TRAINING_COLOR, VALIDATION_COLOR

from ..common.grown import Grown
from ..common.score_figures import row_axis
from ..common.sheets import ROW, LazyRows
from .model import MODES, held_out, numbers, on_trial, training_accuracy, validated


def sides(grown: Grown) -> list[Text]:
    if grown.model.pruning == "pre":
        return [T("划分前", "Leaf"), T("划分后", "Split")]
    return [T("剪枝前", "Kept"), T("剪枝后", "Cut")]


def action(grown: Grown, decision: Decision) -> T:
    if grown.model.pruning == "pre":
        return T("划分", "split") if decision.accepted else T("禁止划分", "stop")
    return T("剪枝", "cut") if decision.accepted else T("不剪", "keep")


def comparison_figure(trees: dict[str, Grown]) -> Figure:
    figure = Figure(T("三棵树的精度", "The accuracy of the three trees"), T("精度", "accuracy"), "")
    series = (
        (T("训练集", "training"), TRAINING_COLOR, [training_accuracy(grown) for grown in trees.values()]),
        (T("验证集", "validation"), VALIDATION_COLOR, [validated(grown)[1].mean() for grown in trees.values()]),
    )
    for name, color, values in series:
        look = dict(orientation="h", textposition="outside", cliponaxis=False, hoverinfo="skip", constraintext="none")
        figure.add(
            "bar", x=values, y=[0, 1, 2], name=name, marker=dict(color=color), text=[*map(percent, values)], **look
        )
    sizes = [len(grown.tree.leaves) for grown in trees.values()]
    labels = [T(f"{MODES[mode]}\n{size} 个叶", f"{MODES[mode]}\nleaves: {size}") for mode, size in zip(trees, sizes)]
    return figure.axes(x=dict(range=[0, 1.3], tickvals=[0, 0.5, 1], tickformat=".0%"), y=row_axis(labels))


def validation_sheet(grown: Grown, turn: int) -> Sheet:
    """Each validation sample before and after a trial. Those that reach the node stand out, first if there are many."""
    validation = held_out(grown)
    states = [validated(grown, turn - 1), on_trial(grown, turn)] if turn else [validated(grown, 0)]
    reached = np.isin(np.arange(len(validation)), grown.model.decisions_[turn - 1].rows if turn else [])
    rows = np.flatnonzero(reached) if turn and len(validation) > 14 else np.arange(len(validation))

    def write(i: int) -> list[object]:
        row = rows[i]
        given = [f"{shortened(labels[row], 5)} {'✓' if right[row] else '✗'}" for labels, right in states]
        return [validation.ids[row], shortened(validation.classes[validation.y[row]], 5), *given]

    if len(rows) < len(validation):
        title = T(f"到达该结点的 {len(rows)} 个验证样本", f"The {counted(len(rows), 'validation sample')} at this node")
    else:
        title = (
            T("验证集（高亮者到达该结点）", "Validation (marked: at this node)") if turn else T("验证集", "Validation")
        )
    columns = [ROW, T("真实", "True"), *(sides(grown) if turn else [T("预测", "Given")])]
    marked = np.flatnonzero(reached).tolist() if len(rows) == len(validation) else []
    return Sheet(columns, LazyRows(len(rows), write), title, marked)


def decisions_sheet(grown: Grown) -> Sheet:
    decisions, count, numbered = grown.model.decisions_, len(held_out(grown)), numbers(grown)

    def write(i: int) -> list[object]:
        decision = decisions[i]
        name = shortened(grown.name(grown.model.unpruned_.attribute[decision.node]), 6)
        scores = [f"{right}/{count}" for right in (decision.before, decision.after)]
        return [f"{numbered[decision.node]} {name}", *scores, action(grown, decision)]

    columns = [T("结点", "Node"), *sides(grown), T("决策", "Decision")]
    accepted = [i for i, decision in enumerate(decisions) if decision.accepted]
    return Sheet(
        columns,
        LazyRows(len(decisions), write),
        T("每一步的验证集精度", "Validation accuracy at each decision"),
        accepted,
    )
