"""The factors of naive Bayes for one sample: from a table, from typed counts or from typed probabilities."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.bayes.naive import Frequency, NaiveBayes, Normal
from algorithms.core.base import Array
from algorithms.core.log_space import log
from datasets.samples import Samples
from ui.kit import Notice, T, Text, more, note, number_grid, number_list, sub, switch
from ui.kit.core.numbers import tex_text
from ui.kit.core.text import shortened
from ui.kit.inputs.typed_sample import Cell, cell_text

from .scores import MOST_TYPED_CLASSES, Classes, check_distribution, class_label

MOST_TYPED_ROWS = 21


@dataclass(frozen=True)
class Factor:
    """One number for each class. `estimate` is where it came from, unless it was typed; `x` is a continuous value."""

    label: Text
    tex: str
    logs: Array
    estimate: Frequency | Normal | None = None
    x: float = 0
    times: int = 1  # How often a word occurs. `logs` allows for it.


@dataclass(frozen=True)
class Evidence:
    classes: Classes
    prior: Factor
    factors: list[Factor]
    unknown: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    constant: tuple[str, ...] = ()
    ddof: int = 1
    words: bool = False  # Whether the model is multinomial.

    @property
    def log_scores(self) -> Array:
        return np.sum([factor.logs for factor in (self.prior, *self.factors)], axis=0)

    @property
    def impossible(self) -> bool:
        return bool(np.isneginf(self.log_scores).all())


def prior_factor(estimate: Frequency | Array) -> Factor:
    label = T("先验", "prior")
    if isinstance(estimate, Frequency):
        return Factor(label, "", log(estimate.value), estimate)
    return Factor(label, "", log(estimate))


def typed_priors(classes: Classes) -> Array | None:
    """Priors that the question gives, in the model's order of classes."""
    order = classes.order
    with more():
        if not switch("given_priors", T("先验由题目给定", "The priors are given")):
            return None
        start, names = ";".join([f"1/{len(order)}"] * len(order)), [classes.short(c) for c in order]
        typed = number_grid(
            "priors", T("先验", "Priors"), start, rows=names, columns=["P(c)"], low=0, high=1, per=str(len(order))
        )[:, 0]
    check_distribution(typed, T("先验概率", "priors"))
    return typed[np.argsort(order)]


def from_table(model: NaiveBayes, data: Samples, sample: list[Cell]) -> Evidence:
    factors, unknown, unseen, constant = [], [], [], []
    cells = model.encode(np.array([sample], dtype=object))
    for j, (name, cell, estimate) in enumerate(zip(data.names, sample, model.conditionals_)):
        x = cells[j, 0]
        if cell is None:
            unknown.append(name)
        elif estimate is None:
            constant.append(name)
        elif np.isnan(x):
            unseen.append(name)
        else:
            if isinstance(estimate, Frequency):
                estimate = replace(estimate, count=estimate.count[:, int(x)], total=estimate.total[:, 0])
            short, value = shortened(name, 10), shortened(cell_text(cell), 9)
            logs = model.log_conditional(j, cells[j])[:, 0]
            factors.append(Factor(f"{short}={value}", f"{tex_text(short)}={tex_text(value)}", logs, estimate, x))
    classes = trained_classes(data, model.classes_)
    prior = prior_factor(model.prior_ if model.priors is None else model.prior_.value)
    return Evidence(classes, prior, factors, tuple(unknown), tuple(unseen), tuple(constant), model.ddof)


def trained_classes(data: Samples, codes: Array) -> Classes:
    return Classes([data.classes[c] for c in codes], [data.styles[c] for c in codes])


def _grid(key: str, label: T, default: str, first: str) -> Array:
    return number_grid(
        key,
        label,
        default,
        rows=lambda i: sub("x", i) if i else first,
        columns=class_label,
        row_count=(2, MOST_TYPED_ROWS),
        column_count=(2, MOST_TYPED_CLASSES),
        low=0,
    )


def _typed(i: int, logs: Array, estimate: Frequency | None = None) -> Factor:
    return Factor(sub("x", i), f"x_{{{i}}}", logs, estimate)


def from_probabilities() -> Evidence:
    label = T("先验，及各属性的 P(xᵢ | c)", "Priors, then each P(xᵢ | c)")
    priors, *rows = _grid("probabilities", label, "0.4,0.6;0.75,0.25;0.5,0.2;0.2,0.5", "P(c)")
    check_distribution(priors, T("先验概率", "priors"))
    if np.max(rows) > 1:
        note(T("大于 1 的数不是概率，按概率密度处理", "a number above 1 is no probability, and is read as a density"))
    factors = [_typed(i, log(row)) for i, row in enumerate(rows, 1)]
    return Evidence(Classes.numbered(len(priors)), prior_factor(priors), factors)


def from_counts(laplace: bool) -> Evidence:
    label = T("各类样本数，及其中取值为 xᵢ 的个数", "Class sizes, then how many have xᵢ")
    grid = _grid("counts", label, "8,9;3,3;5,3;6,4", "|D|")
    sizes, *rows = grid
    if (grid % 1).any() or not sizes.all() or (grid > sizes).any():
        raise Notice(
            T(
                "计数须是整数：第一行是各类的样本数，至少为 1；下面各行不能超过同列的第一行。题目给的是概率时，请改选“概率”。",
                "Counts are whole numbers. The first row holds the class sizes, at least 1, and no count below may "
                "exceed its class’s. If you are given probabilities, choose “Probabilities”.",
            )
        )
    kinds = _kinds(len(rows)) if laplace else [2] * len(rows)
    estimates = [Frequency(row, sizes, n, laplace) for row, n in zip(rows, kinds)]
    factors = [_typed(i, log(estimate.value), estimate) for i, estimate in enumerate(estimates, 1)]
    priors = typed_priors(classes := Classes.numbered(len(sizes)))
    counted = Frequency(sizes, sizes.sum(), len(sizes), laplace)
    return Evidence(classes, prior_factor(counted if priors is None else priors), factors)


def _kinds(count: int) -> list[int]:
    kinds = number_list("values", T("各属性的取值个数 Nᵢ", "Values of each attribute, Nᵢ"), "3")
    if len(kinds) not in (1, count) or (kinds % 1).any() or kinds.min() < 1:
        raise Notice(
            T(
                f"Nᵢ 须是正整数：{count} 个属性各写一个，都相同时只写一个即可。",
                f"Nᵢ are positive whole numbers: one for each of the {count} attributes, or one for them all.",
            )
        )
    return [int(n) for n in np.broadcast_to(kinds, count)]
