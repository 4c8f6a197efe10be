"""The network that solves XOR: its diagram, its regions and its hidden space."""

from collections import defaultdict

import numpy as np

from ui.kit import Figure, T, panels
from ui.kit.core.numbers import num, vec
from ui.kit.data.points import plot_bounds
from ui.kit.draw.marks import line_ends, plane, regions, scatter, segments
from ui.kit.draw.theme import MUTED

from ..common.diagram import canvas, circles, connection
from ..common.gates import CORNERS, INPUTS, XOR, binary_points
from ..common.unit_figures import mark_wrong, output_plane
from .two_layers_view import HIDDEN, TwoLayers

SIZE = 38


def network_diagram(net: TwoLayers) -> Figure:
    figure = canvas(T("网络结构", "The network"))
    inputs, hidden, output = [(0.2, 0.06), (0.8, 0.06)], [(0.2, 0.54), (0.8, 0.54)], (0.5, 0.88)
    rbf = net.kind == "rbf"
    for spot, row, weight, side, index in zip(hidden, net.hidden, net.output.w, (-1, 1), "₁₂"):
        for source, value in zip(inputs, row):
            if rbf:
                figure.arrow(source, spot, MUTED, startstandoff=SIZE / 2, standoff=SIZE / 2)
            else:
                connection(figure, (source, spot), (SIZE, SIZE), value, at=0.5 if source[0] == spot[0] else 0.3)
        connection(figure, (spot, output), (SIZE, SIZE), weight, at=0.5)
        inside = f"c = {vec(row[:2])}\nβ = {num(row[2])}" if rbf else f"γ{index} = {num(row[2])}"
        figure.label(*spot, inside, size=12, xshift=14 * side, yshift=SIZE / 2 + 2, yanchor="bottom")
    figure.label(*output, f"θ = {num(net.output.theta)}", size=12, xshift=SIZE / 2 + 3, xanchor="left")
    circles(figure, [*inputs, *hidden, output], [*INPUTS, *HIDDEN, "y"], SIZE)
    return figure


def input_space(net: TwoLayers) -> Figure:
    corners = XOR.points
    figure = plane(corners, T("输入空间", "Input space"), editable=False).axes(dict(dtick=1), dict(dtick=1))
    regions(figure, corners, net.predict(corners.mesh(200)))
    if net.kind == "step":
        ends = np.stack([line_ends(corners, row[:2], -row[2]) for row in net.hidden], axis=1)
        figure.line(*segments(*ends), name=T("隐层的直线", "hidden lines"), color=MUTED, dash="dash")
    return scatter(mark_wrong(figure, corners, net.predict(CORNERS) != corners.y), corners, size=12)


def beside_hidden_space(title: T, left: Figure, net: TwoLayers, width: float) -> Figure:
    right = _hidden_space(net)
    figure = panels(title, [left, right], 2, width=width)
    # Panels share their y axis unless told otherwise.
    figure.layout["yaxis2"] |= dict(title=right.layout["yaxis"]["title"], showticklabels=True)
    figure.layout["xaxis"]["domain"], figure.layout["xaxis2"]["domain"] = [0, 0.44], [0.56, 1]
    return figure


def _hidden_space(net: TwoLayers) -> Figure:
    """The four corners as the output neuron sees them, each labelled with the input that it came from."""
    H, y = net.transform(CORNERS), np.array(XOR.truth)
    box = plot_bounds(np.vstack([H, CORNERS]), np.ones(2), equal=False)
    bounds = box.mean(axis=1, keepdims=True) + np.ptp(box, axis=1).max() * np.array([-0.55, 0.55])
    images = binary_points(H, y, bounds, HIDDEN)
    figure = plane(images, T("隐层空间", "Hidden space"), editable=False).axes(dict(nticks=4), dict(nticks=4))
    output_plane(figure, images, net.output, T("输出层的直线", "output line"))
    sources = defaultdict(list)
    for x, cell in zip(CORNERS, np.rint(5 * H / np.ptp(bounds[0])).tolist()):
        sources[tuple(cell)].append(x)
    for group in sources.values():
        h1, h2 = net.transform(np.array(group)).mean(axis=0)
        figure.label(h1, h2, "\n".join(map(vec, group)), size=11, yanchor="top", yshift=-12)
    return scatter(mark_wrong(figure, images, net.predict(CORNERS) != y), images, size=12)
