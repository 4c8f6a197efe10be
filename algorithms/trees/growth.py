"""TreeGenerate (section 4.1), run on all the nodes of a level at once."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..core.base import Array
from .criteria import TIE, shortlist
from .nodes import Path, Tree, branches_of
from .search import midpoint, score
from .table import Level, Table


@dataclass(frozen=True)
class Rules:
    criterion: str
    binary: bool
    max_depth: int | None
    min_weight: float
    order: Array  # All the attributes, in the order that settles ties.
    choices: Mapping[Path, int]


def grow(table: Table, rules: Rules) -> Tree:
    d = len(table.values)
    widths = np.array([2 if values is None or rules.binary else len(values) for values in table.values])
    only_cuts = table.complete and table.only_numbers
    may_be_alike = not only_cuts or table.ranked.repeats
    level, node_count = Level.at_root(len(table.y), weighted=not table.complete), 1
    unused = np.ones((d, 1), dtype=bool)  # Each node's attribute set, A.
    paths: dict[int, Path] = {0: ()} if rules.choices else {}
    splits: list[tuple[Array, ...]] = []
    all_counts, made = [], 0

    while node_count:
        counts = level.class_counts(table, node_count)
        all_counts.append(counts)
        # Stops 1 and 3: the node has one class, or no samples.
        mixed = np.add.reduce(counts) - np.maximum.reduce(counts) >= max(rules.min_weight, TIE)
        nodes = mixed.nonzero()[0]
        if not len(nodes) or len(splits) == rules.max_depth:
            break
        if len(nodes) < node_count:
            level = level.where(mixed[level.nodes])
            level = Level(level.rows, nodes.searchsorted(np.arange(node_count))[level.nodes], level.weights)

        scores = score(table, level, counts.take(nodes, axis=1), rules.criterion, rules.binary)
        merit = scores.fall
        if rules.criterion == "gain_ratio":
            unused = unused[:, nodes]
            offered = (merit > -np.inf) | (unused & ~table.continuous[:, None] & (not rules.binary))
            merit = np.where(shortlist(merit, offered), merit / np.maximum(scores.iv, 1e-300), -np.inf)
        tied = merit > np.maximum.reduce(merit) - TIE
        attribute = rules.order[tied.take(rules.order, axis=0).argmax(axis=0)]
        here = {int(nodes.searchsorted(node)): path for node, path in paths.items() if mixed[node]}
        for i, path in here.items():
            if path in rules.choices and scores.fall[rules.choices[path], i] > -np.inf:
                attribute[i] = rules.choices[path]

        # Stop 2: no attribute tells the samples apart, and the node gets no branches.
        chosen = attribute * len(nodes) + np.arange(len(nodes))
        width, low = widths[attribute], scores.low.take(chosen)
        if may_be_alike and np.count_nonzero(alike := scores.fall.take(chosen) == -np.inf):
            width[alike] = 0
            level = level.where(~alike[level.nodes])
        splits.append((nodes + made, attribute, width, low, scores.high.take(chosen), tied.T))
        first = width.cumsum() - width
        made, node_count = made + node_count, int(first[-1] + width[-1])
        cells = table.cells.take((attribute * len(table.y))[level.nodes] + level.rows)
        if only_cuts:
            level = Level(level.rows, first[level.nodes] + (cells > low[level.nodes]), None)
        else:
            branches = branches_of(cells, low[level.nodes], table.continuous[attribute][level.nodes])
            level = _descend(level, branches, first, width)
        if rules.criterion == "gain_ratio":
            unused.put(chosen, False)
            unused = unused.repeat(width, axis=1)
        paths = {
            first[i] + v: (*path, v)
            for i, path in here.items()
            for v in {wanted[len(path)] for wanted in rules.choices if wanted[:-1][: len(path)] == path != wanted}
            if v < width[i]
        }
    return _assemble(table, np.concatenate(all_counts, axis=1).T, splits)


def _descend(level: Level, branches: Array, first: Array, width: Array) -> Level:
    if level.weights is None:
        return Level(level.rows, first[level.nodes] + branches.astype(np.intp), None)
    has_value = ~np.isnan(branches)
    known = level.where(has_value)
    sizes = np.bincount(first[known.nodes] + branches[has_value].astype(np.intp), known.weights, width.sum())
    totals = np.bincount(known.nodes, known.weights, len(width)).repeat(width)
    return level.descend(branches, first, width, sizes / totals)  # r̃ᵥ, eq. 4.11


def _assemble(table: Table, counts: Array, splits: list[tuple[Array, ...]]) -> Tree:
    count = len(counts)
    attribute, cut, width = np.full(count, -1), np.full(count, np.nan), np.zeros(count, dtype=np.intp)
    tied = np.zeros((count, len(table.values)), dtype=bool)
    if splits:
        nodes, attributes, widths, low, high, ties = map(np.concatenate, zip(*splits))
        attribute[nodes], width[nodes], tied[nodes] = np.where(widths > 0, attributes, -1), widths, ties
        cut[nodes] = list(map(midpoint, low.tolist(), high.tolist()))
    seniority = np.argsort([(table.y == k).argmax() for k in range(table.class_count)])
    return Tree(attribute, cut, width, counts, tied, table.continuous, seniority)
