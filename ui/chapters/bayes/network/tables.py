"""A network with its tables, typed or counted."""

import math
from itertools import product

import numpy as np

from algorithms.bayes import BayesNet, NetworkLearner
from algorithms.core.base import Array
from algorithms.core.separation import links_of
from ui.kit import Notice, T, choice, hidden, more, note, number_grid, spell_grid, switch
from ui.kit.inputs.typed import parse_number
from ui.kit.inputs.typed_graph import TypedGraph, Values, spell_graph, typed_graph

from .model import columns, searched, term

MOST_TYPED_ROWS = 32


def counted_network() -> tuple[BayesNet, Values]:
    data = columns()
    found = spell_graph(links_of(searched(data, "bic", None, 3)[-1].parents))
    label = T("边（默认由 BIC 搜索得到）", "Edges (at first, those BIC finds)")
    graph = typed_graph("edges", label, found, known=data.sizes, per=data.key)
    with more():
        laplace = switch("laplace", T("拉普拉斯修正", "Laplace correction"), True)
    return NetworkLearner(data.codes, data.sizes).network(graph.parents, laplace), data.values


def typed_network(graph: TypedGraph) -> BayesNet:
    """One table is open at a time. The setting `p1` holds the first node's, without the column of the value 0."""
    options = {x: term(x, above) for x, above in graph.parents.items()}
    opened = choice("node", T("编辑哪张表（或单击结点）", "Table to edit (or click a node)"), options, titled=False)
    keys = {x: f"p{i}" for i, x in enumerate(graph.sizes, 1)}
    tables = {x: _table(graph, x, keys[x], x == opened) for x in sorted(keys, key=lambda x: x != opened)}
    return BayesNet(graph.parents, tables)


def _table(graph: TypedGraph, node: str, key: str, opened: bool) -> Array:
    parents, size = graph.parents[node], graph.sizes[node]
    shape, name = [graph.sizes[x] for x in parents], term(node, parents)
    if math.prod(shape) > MOST_TYPED_ROWS:
        raise Notice(
            T(
                f"{name} 有 {math.prod(shape):,} 行，手填最多 {MOST_TYPED_ROWS} 行。请删去几条边，或改为从表中统计。",
                f"{name} has {math.prod(shape):,} rows, and {MOST_TYPED_ROWS} can be typed. Remove edges, or count "
                "the tables from data.",
            )
        )
    cases = list(product(*map(range, shape)))
    rising = [0.1 + 0.7 * sum(case) / (sum(shape) - len(shape)) if case else 0.3 for case in cases]
    made_up = np.round(np.outer(rising, np.ones(size - 1)) / (size - 1), 2)
    per = f"{name}{shape}{size}"
    if opened:
        rows = [" ".join(f"{x}={v}" for x, v in zip(parents, case)) or "P" for case in cases]
        heads = [f"{node}={v}" for v in range(1, size)]
        typed = number_grid(key, name, spell_grid(made_up), rows=rows, columns=heads, low=0, high=1, per=per)
    else:
        cells = [row.split(",") for row in hidden(key, spell_grid(made_up), per=per).split(";")]
        fits = list(map(len, cells)) == [size - 1] * len(cases)
        typed = np.array([list(map(parse_number, row)) for row in cells], dtype=float) if fits else made_up
    if not ((typed >= 0).all() and (typed.sum(axis=1) <= 1 + 1e-9).all()):
        raise Notice(
            T(
                f"{name} 里要填概率，每行之和不能超过 1（余下的属于 {node}=0）。请打开这张表修改。",
                f"{name} must hold probabilities, at most 1 in a row ({node}=0 takes the rest). Open it and mend it.",
            )
        )
    if np.array_equal(typed, made_up):
        note(
            T(
                "没改过的表里是示例数值；取 0 的概率是每行余下的部分",
                "unedited tables hold made-up numbers; the value 0 takes the rest of each row",
            )
        )
    return np.column_stack([np.maximum(1 - typed.sum(axis=1), 0), typed]).reshape(*shape, size)
