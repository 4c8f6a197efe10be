"""One stage of each method, written out."""

import numpy as np

from algorithms.core.base import Array
from algorithms.core.log_space import normalise
from algorithms.semi.pseudo_labels import leads
from algorithms.semi.staged import NO_LABEL, Stage
from ui.kit import Sheet, Step, T, Text, quoted, step
from ui.kit.core.numbers import num, tex_num, tex_vector, tidy
from ui.kit.solution.clusters import scaling
from ui.kit.solution.symbols import MU, SIGMA, TR, W, X

from ..common.labels import Partial

MOST_CLASSES = 4


def stage_steps(rows: Partial, method: str, before: Stage, now: Stage) -> list[Step]:
    """From the model of the stage `before` to that of the next."""
    write = {"generative": _em, "self": _self, "co": _co, "tsvm": _swaps}[method]
    return [*scaling(rows.data), *write(rows, before, now)]


def _em(rows: Partial, before: Stage, now: Stage) -> list[Step]:
    table, known, m = rows.data.rows, rows.known, len(rows.y)
    gamma, counts = normalise(before.model.scores(rows.data.X[~known])), np.unique(rows.y[known], return_counts=True)[1]
    names, updates = [table.classes[k] for k in np.unique(rows.y[known])], []
    for i, (g, n, mean) in enumerate(zip(gamma.sum(axis=1)[:MOST_CLASSES], counts, now.model.gaussians.means), 1):
        updates.append(
            rf"\alpha_{i} = \frac{{{tex_num(g)} + {n}}}{{{m}}} = {tex_num((g + n) / m)},\quad {MU}_{i} = {tex_vector(tidy(mean))}"
        )
    return [
        step(
            T(
                "E 步：用当前的模型，求每个未标记样本属于各类的概率。",
                "E step: under the current model, find each unlabelled sample’s chance of each class.",
            ),
            rf"\gamma_{{ji}} = \frac{{\alpha_i\,p({X}_j\mid{MU}_i, {SIGMA}_i)}}{{\sum_k\alpha_k\,p({X}_j\mid{MU}_k, {SIGMA}_k)}}",
            table=Sheet(
                [T("样本", "Sample"), *names],
                [[f"#{id}", *map(num, tidy(g))] for id, g in zip(table.ids[~known], gamma.T)],
            ),
            eq="13.5",
        ),
        step(
            T(
                "M 步：未标记样本按 γ 计入，有标记样本整个计入自己的类。协方差同理，但由 n 行估计时，各方向的方差不低于各列方差的 1/n。",
                "M step: an unlabelled sample counts by γ, and a labelled one wholly for its class. So too for the covariances, "
                "but from n rows no variance is under 1/n of the columns’.",
            ),
            rf"{MU}_i = \frac{{\sum_{{D_u}}\gamma_{{ji}}{X}_j + \sum_{{D_l,\,y_j=i}}{X}_j}}{{\sum_{{D_u}}\gamma_{{ji}} + l_i}},\quad \alpha_i = \frac{{\sum_{{D_u}}\gamma_{{ji}} + l_i}}{{m}}",
            *updates,
            eq="13.6–13.8",
        ),
        step(
            T("对数似然不会下降，但精度可能下降。", "The log likelihood cannot fall, though the accuracy can."),
            rf"LL:\ {tex_num(before.value)} \to {tex_num(now.value)}",
            eq="13.4",
        ),
    ]


def _taken(rows: Partial, fresh: Array, labels: Array, sureness: Array, head: Text) -> Sheet:
    table = rows.data.rows
    ids, present = table.ids[~rows.known], np.unique(rows.y[rows.known])
    listed = [[f"#{ids[j]}", table.classes[present[labels[j]]], num(sureness[j])] for j in np.flatnonzero(fresh)]
    return Sheet([T("样本", "Sample"), T("伪标记", "Pseudo-label"), head], listed)


def _self(rows: Partial, before: Stage, now: Stage) -> list[Step]:
    ratios = np.exp(-leads(before.model.scores(rows.data.X[~rows.known])))
    return [
        step(
            T(
                "每个未标记样本取最近的已标记样本的类别。它的距离 d₁ 与另一类的最近距离 d₂ 之比越小，越有把握。每类最有把握的几个加入训练集，以后不再更改。",
                "An unlabelled sample takes the class of the nearest labelled one. The smaller that distance d₁ beside d₂, the nearest "
                "of another class, the surer it is. The surest of each class join the training set, and are never corrected.",
            ),
            table=_taken(rows, now.labels != before.labels, now.labels, ratios, "d₁ / d₂"),
        )
    ]


def _co(rows: Partial, before: Stage, now: Stage) -> list[Step]:
    opinions, fresh = before.model.opinions(rows.data.X[~rows.known]), now.model.taught != before.model.taught
    return [
        step(
            T(
                f"视图 {v + 1} 的分类器挑出每类最有把握的样本，交给视图 {2 - v} 训练。",
                f"View {v + 1}’s classifier picks its surest samples of each class, for view {2 - v} to train on.",
            ),
            table=_taken(rows, fresh[1 - v], now.labels, leads(opinions[v]), T("对数几率", "Log odds")),
        )
        for v in (0, 1)
    ]


def _swaps(rows: Partial, before: Stage, now: Stage) -> list[Step]:
    others, ids = rows.data.X[~rows.known], rows.data.rows.ids[~rows.known]
    changed = np.flatnonzero(now.labels != before.labels)
    if (before.labels == NO_LABEL).all():
        positive = quoted(rows.data.rows.classes[1])
        what = step(
            T(
                f"先只用有标记样本训练 SVM，把 f 最大的 {now.labels.sum()} 个未标记样本标为{positive}。以后只做成对交换，这个数目不再改变。",
                f"First train an SVM on the labelled rows. Of the others, the {now.labels.sum()} with the largest f are marked {positive}. Labels are "
                "only ever swapped in pairs, so that number stays.",
            )
        )
    elif len(changed):
        signs, f = 2 * before.labels - 1, before.model.f(others)
        table = [[f"#{ids[j]}", num(signs[j]), num(f[j]), num(1 - signs[j] * f[j])] for j in changed]
        what = step(
            T(
                "这些伪标记多半是错的：一正一负配成对，都有松弛，且松弛之和大于 2。交换它们。",
                "These pseudo-labels are likely wrong. In pairs of opposite sign, both have slack, and over 2 together. Swap them.",
            ),
            r"\hat y_i\hat y_j < 0,\quad \xi_i > 0,\quad \xi_j > 0,\quad \xi_i + \xi_j > 2",
            table=Sheet([T("样本", "Sample"), "ŷ", "f(x)", "ξ"], table),
        )
    else:
        what = step(
            T("没有可交换的样本对了，把 Cᵤ 加倍。", "No pair is left to swap, so double Cᵤ."),
            rf"C_u = 2\times {tex_num(before.value, 6)} = {tex_num(now.value, 6)}",
        )
    solved = step(
        T("固定伪标记，重新求解。", "With the pseudo-labels fixed, solve again."),
        rf"\min\ \frac12\|{W}\|^2 + C_l\sum_{{D_l}}\xi_i + {tex_num(now.value, 6)}\sum_{{D_u}}\xi_i",
        rf"f({X}) = {W}{TR}{X} + b,\quad {W} = {tex_vector(tidy(now.model.w))},\quad b = {tex_num(now.model.b)}",
        eq="13.9",
    )
    return [what, solved]
