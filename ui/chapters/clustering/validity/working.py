"""The external and internal indices, worked out."""

import numpy as np

from algorithms.clustering.validity import Internal, PairCounts, pair_counts
from algorithms.core.base import Array
from ui.kit import Sheet, Step, T, prose, step
from ui.kit.core.numbers import num, tex_frac, tex_num, tex_sum
from ui.kit.draw.clusters import cluster_name

MOST_COLUMNS = 8


def external_working(labels: Array, reference: Array) -> list[Step]:
    a, b, c, d = pairs = pair_counts(labels, reference)
    m = len(labels)

    def together(*groupings: Array) -> str:
        sizes = np.unique(np.column_stack(groupings), axis=0, return_counts=True)[1]
        return tex_sum([rf"\binom{{{size}}}{{2}}" for size in sizes if size > 1], 8)

    return [
        step(
            prose(
                r"数样本对。$a$：两种划分里都同簇；$b$：只在聚类结果里同簇；$c$：只在参考模型里同簇；$d$：都不同簇。",
                r"Count pairs of samples. $a$: together in both groupings; $b$: only in the clustering; $c$: only in "
                r"the reference; $d$: in neither.",
            ),
            f"a = {together(labels, reference)} = {a}",
            f"b = {together(labels)} - a = {b}",
            f"c = {together(reference)} - a = {c}",
            rf"d = \binom{{{m}}}{{2}} - a - b - c = {d}",
            eq="9.1–9.4",
        ),
        _external_step(pairs, m),
    ]


def _external_step(pairs: PairCounts, m: int) -> Step:
    a, b, c, d = pairs
    times = rf"{m}\times{m - 1}"
    return step(
        T(
            "三个外部指标都在 0 到 1 之间，越大越好。",
            "The three external indices lie from 0 to 1, and larger is better.",
        ),
        rf"\mathrm{{JC}} = \frac a{{a+b+c}} = {tex_frac(a, a + b + c)} = {tex_num(pairs.jaccard)}",
        r"\mathrm{FMI} = \sqrt{\frac a{a+b}\cdot\frac a{a+c}} = "
        rf"\sqrt{{{tex_frac(a, a + b)}\cdot{tex_frac(a, a + c)}}} = {tex_num(pairs.fowlkes_mallows)}",
        rf"\mathrm{{RI}} = \frac{{2(a+d)}}{{m(m-1)}} = {tex_frac(f'2({a}+{d})', times)} = {tex_num(pairs.rand)}",
        eq="9.5–9.7",
    )


def internal_working(found: Internal | None, labels: Array) -> list[Step]:
    if found is None or len(found.averages) < 2:
        return [step(T("内部指标至少需要两个簇。", "The internal indices need at least two clusters."))]
    codes, sizes = np.unique(labels[labels >= 0], return_counts=True)
    names, k, ratios = [*map(cluster_name, codes)], len(codes), found.ratios
    within = [[name, size, num(x), num(y)] for name, size, x, y in zip(names, sizes, found.averages, found.diameters)]
    between = [
        [f"{names[i]}, {names[j]}", num(found.closest[i, j]), num(found.centre_gaps[i, j]), num(ratios[i, j])]
        for i, j in zip(*np.triu_indices(min(k, MOST_COLUMNS), 1))
    ] + [["⋮"] * 4] * (k > MOST_COLUMNS)
    return [
        step(
            T(
                "簇内：样本两两距离的平均值和最大值。",
                "Within each cluster: the mean and the largest distance between two samples.",
            ),
            table=Sheet([T("簇", "Cluster"), "|C|", "avg(C)", "diam(C)"], within),
            eq="9.8–9.9",
        ),
        step(
            T(
                "簇间：最近样本的距离，以及中心点的距离。",
                "Between clusters: the distance of the nearest samples, and that of the centres.",
            ),
            r"R_{ij} = \frac{\mathrm{avg}(C_i)+\mathrm{avg}(C_j)}{d_{\mathrm{cen}}(C_i,C_j)}",
            table=Sheet([T("簇", "Clusters"), "d min", "d cen", "R"], between),
            eq="9.10–9.11",
        ),
        step(
            T("DB 指数越小越好，Dunn 指数越大越好。", "A smaller DB index is better, and so is a larger Dunn index."),
            r"\mathrm{DBI} = \frac1k\sum_i\max_{j\ne i}R_{ij} = "
            rf"{tex_frac(tex_sum([*map(tex_num, ratios.max(axis=1))]), k)} = {tex_num(found.davies_bouldin)}",
            r"\mathrm{DI} = \frac{\min_{i\ne j}d_{\min}(C_i,C_j)}{\max_l\mathrm{diam}(C_l)} = "
            f"{tex_frac(tex_num(found.separation), tex_num(found.diameters.max()))} = {tex_num(found.dunn)}",
            eq="9.12–9.13",
        ),
    ]
