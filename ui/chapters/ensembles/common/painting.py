"""A tree's classes on a mesh, box by box, which is far quicker than sending each point down the tree."""

from bisect import bisect_right

import numpy as np

from algorithms.core.base import Array
from algorithms.trees import DecisionTree


def painted(member: DecisionTree, mesh: Array, side: int) -> Array:
    """`member.predict(mesh)`, for a square mesh of the plane and classes that are indices."""
    tree, axes = member.tree_, (mesh[:side, 0].tolist(), mesh[::side, 1].tolist())
    attribute, cut, first, label = (
        each.tolist() for each in (tree.attribute, tree.cut, tree.first, member.classes_[tree.label])
    )
    canvas, boxes = np.empty((side, side), dtype=np.int16), [(0, 0, side, 0, side)]
    for node, left, right, bottom, top in boxes:
        if attribute[node] < 0:
            canvas[bottom:top, left:right] = label[node]
        elif attribute[node] == 0:
            at = bisect_right(axes[0], cut[node], left, right)
            boxes += (first[node], left, at, bottom, top), (first[node] + 1, at, right, bottom, top)
        else:
            at = bisect_right(axes[1], cut[node], bottom, top)
            boxes += (first[node], left, right, bottom, at), (first[node] + 1, left, right, at, top)
    return canvas.ravel()
