"""The figures of the lab `roc`."""

import numpy as np

from algorithms.evaluation.ranking import Ranking
from ui.kit import Figure, Sheet, T, arranged, bold
from ui.kit.core.numbers import num
from ui.kit.draw.confusion import matrix_figure
from ui.kit.draw.curves import PRECISION, RECALL, UNIT, curve, pr_axes, roc_axes, spaced, spot
from ui.kit.draw.grid import cells, kinds, legend
from ui.kit.draw.marks import segments
from ui.kit.draw.theme import BLUE, GREEN, MUTED, ORANGE, PURPLE, RED, symbol, tint

from .model import Scored


def threshold_figure(data: Scored, threshold: float, limits: tuple[float, float]) -> Figure:
    r = data.ranking
    at = r.position(threshold)
    matrix = np.array([[r.tp[at], r.positives - r.tp[at]], [r.fp[at], r.negatives - r.fp[at]]])
    halves = dict(dtick=0.5, range=[-0.06, 1.06])
    roc = spot(curve(roc_axes(f"ROC (AUC = {num(r.auc)})", named=False), r.fpr, r.tpr), r.fpr[at], r.tpr[at])
    pr = spot(curve(pr_axes(), r.tpr, r.precision, color=PURPLE), r.tpr[at], r.precision[at])
    counts = matrix_figure(T("混淆矩阵", "Confusion matrix"), matrix, data.classes[::-1], size=14)
    parts = [
        (_strip(data, threshold, limits), (0, 1), (0.69, 0.97)),
        (roc.axes(halves, halves), (0, 0.25), (0, 0.48)),
        (pr.axes(halves, halves), (0.35, 0.6), (0, 0.48)),
        (counts, (0.75, 1), (0, 0.48)),
    ]
    return arranged(T("一个阈值，对应两条曲线上的各一个点", "One threshold, one point on each curve"), parts).drag(
        x="threshold"
    )


def _strip(data: Scored, threshold: float, limits: tuple[float, float]) -> Figure:
    """Scores by class. Neighbours are staggered, so that tied samples can be told apart."""
    r, (low, high) = data.ranking, limits
    margin = 0.02 * (high - low)
    figure = Figure("", T("分数（拖动阈值）", "Score (drag the threshold)"), "")
    figure.line(
        [threshold, high + margin, high + margin, threshold],
        [-0.5, -0.5, 1.5, 1.5],
        width=0,
        fill="toself",
        fillcolor=tint(BLUE, 0.09),
    )
    for positive, color in ((1, BLUE), (0, ORANGE)):
        rows = r.order[r.y[r.order] == positive]
        rows = rows[spaced(len(rows), 250)]
        crowded = len(rows) > 12 or len(np.unique(r.scores[rows])) < len(rows)
        heights = positive + crowded * 0.7 * ((0.5 + 0.382 * np.arange(len(rows))) % 1 - 0.5)
        figure.markers(
            r.scores[rows],
            heights,
            color=color,
            symbol=symbol(1 - positive),
            size=10 if len(rows) <= 40 else 5,
            customdata=data.ids[rows],
            hovertemplate="#%{customdata}: %{x:.6~g}<extra></extra>",
        )
    figure.line([threshold] * 2, [-0.5, 1.5], width=2.5)
    late = threshold > low + 0.8 * (high - low)
    words = T(f"≥ {num(threshold, 4)} 判为正例", f"≥ {num(threshold, 4)} is positive")
    figure.label(threshold, 1.5, words, size=12, xanchor="right" if late else "left", yanchor="bottom", yshift=-2)
    classes = dict(range=[-0.5, 1.5], tickvals=[0, 1], ticktext=data.classes, showgrid=False)
    return figure.axes(x=dict(range=[low - margin, high + margin]), y=classes)


def build_figure(r: Ranking, at: int) -> Figure:
    figure = roc_axes(T("逐个样本画出 ROC 曲线", "The ROC curve, sample by sample")).equal()
    curve(figure, r.fpr[: at + 1], r.tpr[: at + 1], T("已画出的部分", "so far"))
    if at:
        figure.line(r.fpr[at - 1 : at + 1], r.tpr[at - 1 : at + 1], name=T("这一步", "this step"), color=RED, width=4)
    if max(r.positives, r.negatives) <= 10:
        figure.axes(
            *(
                dict(tickvals=np.arange(n + 1) / n, ticktext=["0", *(f"{i}/{n}" for i in range(1, n)), "1"])
                for n in (r.negatives, r.positives)
            )
        )
    return spot(figure, r.fpr[at], r.tpr[at])


def ranked_sheet(data: Scored, at: int) -> Sheet:
    """The samples from the highest score down; of a long list, those near this step."""
    r = data.ranking
    done = r.tp + r.fp
    first = int(np.clip(done[max(at - 1, 0)] - 5, 0, max(len(r.y) - 14, 0)))
    rows, marked = [], []
    for place, i in enumerate(r.order[first : first + 14], first):
        entry = int(np.searchsorted(done, place + 1))
        point = f"({num(r.fpr[entry])}, {num(r.tpr[entry])})" if entry <= at else ""
        rows.append([f"#{data.ids[i]}", num(r.scores[i], 4), data.classes[int(r.y[i])], point])
        marked += [place - first] * (entry == at)
    part = (
        T(f"（第 {first + 1}–{first + len(rows)} 名）", f" ({first + 1}–{first + len(rows)})")
        if len(rows) < len(r.y)
        else ""
    )
    title = T(f"按分数从高到低{part}", f"From the highest score down{part}")
    return Sheet([T("样本", "Sample"), T("分数", "Score"), T("类别", "Class"), "(FPR, TPR)"], rows, title, marked, 0.8)


def area_figure(r: Ranking) -> Figure:
    figure = roc_axes(T("AUC 是曲线下的面积", "AUC is the area under the curve")).equal()
    curve(figure, r.fpr, r.tpr, "ROC", fill="tozeroy", fillcolor=tint(GREEN, 0.18))
    return figure.label(0.68, 0.14, bold(f"AUC = {num(r.auc, 4)}"), size=15)


def pairs_figure(r: Ranking) -> Figure:
    """A cell for each positive and negative. In order of score, the cells in the right order fill the ROC's area."""
    ranked, positive = r.scores[r.order], r.y[r.order]
    ups, downs = (side[spaced(len(side), 120)] for side in (ranked[positive], ranked[~positive]))
    figure = Figure(
        T("1 − AUC 是排错的正反例对的比例", "1 − AUC is the share of pairs out of order"),
        T("反例，分数从高到低", "Negatives, by falling score"),
        T("正例，分数从高到低", "Positives, by falling score"),
    )
    names = T("排对", "in order"), T("并列，算一半", "tied: half"), T("排错", "out of order")
    colors = tint(GREEN, 0.25), tint(MUTED, 0.5), tint(RED, 0.7)
    legend(cells(figure, (1 - np.sign(ups[:, None] - downs)).astype(int), kinds(colors)), names, colors)
    ticks = [(side, np.arange(0, len(side), 1 if len(side) <= 10 else 1 + len(side) // 5)) for side in (downs, ups)]
    return figure.axes(
        *(
            dict(tickvals=at, ticktext=[num(v, 2) for v in side[at]], range=[-0.5, len(side) - 0.5])
            for side, at in ticks
        )
    )


def break_even_figure(r: Ranking) -> Figure:
    figure = pr_axes(T("P-R 曲线与平衡点", "The P-R curve and its break-even point")).equal()
    figure.line([0, 1], [0, 1], name="P = R", color=MUTED, width=1, dash="dot")
    curve(figure, r.tpr, r.precision, "P-R", PURPLE)
    return spot(figure, r.break_even, r.break_even, f"BEP = {num(r.break_even)}")


def trade_off_figure(r: Ranking) -> Figure:
    figure = Figure(
        T("挑得越多，查全率越高", "Pick more, and recall rises"),
        T("判为正例的样本数", "Samples called positive"),
        T("度量值", "Value"),
    )
    curve(figure, r.tp + r.fp, r.precision, PRECISION, PURPLE)
    curve(figure, r.tp + r.fp, r.tpr, RECALL, dash="dash")
    return spot(figure, r.positives, r.break_even, f"m⁺ = {r.positives:,}").axes(y=UNIT)


def overlay_figures(pair: list[Scored]) -> list[Figure]:
    roc, pr = roc_axes(named=False).equal(), pr_axes().equal()
    for data, color, dash in zip(pair, (GREEN, PURPLE), ("solid", "dash")):
        r = data.ranking
        curve(roc, r.fpr, r.tpr, f"{data.name}: AUC {num(r.auc)}", color, dash=dash)
        curve(pr, r.tpr, r.precision, f"{data.name}: BEP {num(r.break_even)}", color, dash=dash)
        pr.markers([r.break_even], [r.break_even], color=color, symbol="diamond", size=11)
    return [roc, pr.line([0, 1], [0, 1], color=MUTED, width=1, dash="dot")]


def cost_figures(r: Ranking, p: float, best: int) -> list[Figure]:
    roc = curve(roc_axes(T("ROC 上的每个点……", "Each point of the ROC curve…"), named=False).equal(), r.fpr, r.tpr)
    spot(roc, r.fpr[best], r.tpr[best], T("代价最小的阈值", "cheapest threshold"))
    roc.width = 0.8
    cost = Figure(
        T("……是代价平面上的一条线段", "…is a line in the plane of costs"),
        T("正例概率代价 P(+)cost", "Probability cost P(+)cost"),
        T("归一化代价", "Normalised cost"),
    )
    lines = spaced(len(r.fpr), 60)
    ends = (np.column_stack([np.full(len(lines), x), y[lines]]) for x, y in ((0, r.fpr), (1, 1 - r.tpr)))
    cost.line(*segments(*ends), color=tint(MUTED, 0.45), width=1)
    area = T(f"期望总体代价 = {num(r.expected_cost)}", f"expected total cost = {num(r.expected_cost)}")
    cost.line(*r.cost_curve(), name=area, color=RED, width=2.5, fill="tozeroy", fillcolor=tint(RED, 0.18))
    cost.line([0, 1], [r.fpr[best], 1 - r.tpr[best]], width=1.5)
    return [roc, spot(cost, p, r.costs(p)[best]).rule(x=p).axes(UNIT, UNIT)]
