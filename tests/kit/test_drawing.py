"""Graphs, grids and tree layouts."""

import numpy as np
from scipy.cluster import hierarchy

from ui.kit.draw.figure import Figure
from ui.kit.draw.graph import Edge, Node, graph, layered, layers_of
from ui.kit.draw.grid import grid
from ui.kit.draw.tree_layout import GAP, arrange, at_heights, elbows


def test_a_node_lies_past_its_deepest_parent_and_a_cycle_ends():
    assert layers_of("abcd", ["ab", "bc", "ac", "dd"]) == [["a", "d"], ["b"], ["c"]]
    assert layers_of("abc", ["ab", "bc", "cb"]) == [["a"], ["b", "c"]]


def test_a_layer_is_sorted_so_that_edges_do_not_cross():
    places = layered(["ab", "cd"], ["ad", "bc"])
    assert places == {"a": (0.25, 0.75), "b": (0.75, 0.75), "d": (0.25, 0.25), "c": (0.75, 0.25)}


def test_an_edge_runs_between_the_sides_of_boxes_and_only_a_directed_one_has_a_head():
    nodes = {"a": Node((0, 0), box=(2, 1)), "b": Node((5, 3), box=(4, 1), click="b")}
    line, heads, *_, words = graph("", nodes, [Edge("a", "b")], sides="x").traces
    assert (list(line["x"][:2]), list(line["y"][:2])) == ([1, 3], [0, 3])
    assert heads["marker"]["symbol"] == "arrow" and words["customdata"] == [None, "b"]
    assert "arrow" not in str(graph("", nodes, [Edge("a", "b", directed=False)]).traces)


def test_a_grid_writes_each_text_in_its_cell_with_the_first_row_on_top():
    figure = grid(
        Figure(""), np.eye(2, 3), "ab", "xyz", texts=[["", "", "p"], ["q", "", ""]], clicks=np.eye(2, 3, 1, int)
    )
    shaded, words = figure.traces
    assert list(zip(words["y"], words["x"], words["text"])) == [(0, 2, "p"), (1, 0, "q")]
    assert shaded["customdata"][0] == ["0", "1", "0"] and figure.layout["yaxis"]["range"] == [1.5, -0.5]


def test_a_tidy_tree_keeps_neighbours_apart_under_a_centred_parent():
    places = arrange(0, {0: [1, 2], 1: [3, 4], 2: [5, 6]}, lambda node: 10).places
    assert np.diff([places[leaf][0] for leaf in (3, 4, 5, 6)]).tolist() == [10 + GAP] * 3
    assert places[0] == (0, 0)


def test_a_dendrogram_is_scipys():
    merges = hierarchy.linkage(np.random.default_rng(0).random((12, 2)), "complete")
    children = {12 + i: [int(a), int(b)] for i, (a, b, *_) in enumerate(merges)}
    places = at_heights(children, dict(zip(children, merges[:, 2])))
    theirs = hierarchy.dendrogram(merges, no_plot=True)
    assert sorted(range(12), key=places.get) == theirs["leaves"]
    tops = [((x[1] + x[2]) / 20 - 0.5, y[1]) for x, y in zip(theirs["icoord"], theirs["dcoord"])]
    assert np.allclose(sorted(places[node] for node in children), sorted(tops))
    assert elbows(children, places).shape == (2, 22 * 4)
