"""Four measures of one pair of classifiers, from typed counts."""

import math
from functools import partial

import numpy as np

from algorithms.ensembles import Contingency
from ui.kit import Figure, Notice, Result, Snippet, Step, T, bold, number_grid, sentences, step, sub
from ui.kit.core.numbers import num, percent, tex_frac, tex_num, tidy
from ui.kit.draw.grid import grid, shades
from ui.kit.draw.theme import BLUE, ORANGE

SIGNS = ["+1", "−1"]


def measures_view() -> Result:
    down, across = ([f"{sub('h', index)} = {sign}" for sign in SIGNS] for index in "ij")
    counts = number_grid(
        "counts",
        T("两个分类器的预测列联表", "Counts of the two predictions"),
        "4,2;1,3",
        rows=down,
        columns=across,
        low=0,
    )
    if not counts.any():
        raise Notice(T("四个数全是 0。请至少填入一个样本。", "All four counts are 0. Enter at least one sample."))
    pair = Contingency(*counts.ravel().tolist())
    values = tidy([pair.disagreement, pair.correlation, pair.q, pair.kappa])
    table = Figure(T("列联表", "Contingency table"), "", "", width=0.8)
    cells = np.reshape([f"{name} = {num(count)}" for name, count in zip("abcd", pair)], (2, 2)).tolist()
    grid(table, counts, down, across, shades(low=0), cells, size=16)
    bars = Figure(
        T("多样性度量", "Measures of diversity"),
        T("dis 越大越多样，其余越小越多样", "Diverse: a large dis, or a small ρ, Q, κ"),
        T("取值", "Value"),
    )
    bars.bars(
        ["dis", "ρ", "Q", "κ"], np.nan_to_num(values), color=[ORANGE, BLUE, BLUE, BLUE], text=list(map(num, values))
    )
    bars.axes(y=dict(range=[-1.15 if (values < 0).any() else 0, 1.15]))
    lines = f"""
        pair = Contingency{tuple(pair)}
        result = [pair.disagreement, pair.correlation, pair.q, pair.kappa]
    """
    return Result(
        [table, bars],
        _summary(pair),
        partial(_working, pair),
        lambda: Snippet([Contingency], lines, {}, values, Contingency),
    )


def _summary(pair: Contingency) -> str:
    kappa = bold(num(float(tidy(pair.kappa))))
    return sentences(
        T(
            f"两个分类器在 {percent(pair.p1)} 的样本上一致，碰巧一致的概率是 {percent(pair.p2)}，所以 κ = {kappa}。",
            f"They agree on {percent(pair.p1)} of the samples, and would on {percent(pair.p2)} by chance, so κ = {kappa}.",
        ),
        T(
            "有一个分类器总给同一个答案，标着“—”的度量是 0/0，没有定义。",
            "One of them always gives the same answer, so the measures marked “—” are 0/0.",
        )
        if math.isnan(pair.correlation)
        else "",
    )


def kappa_formula(p1: float, p2: float, kappa: float) -> str:
    fraction = tex_frac(f"{tex_num(p1, 4)} - {tex_num(p2, 4)}", f"1 - {tex_num(p2, 4)}")
    return rf"\kappa = \frac{{p_1-p_2}}{{1-p_2}} = {fraction} = {tex_num(float(tidy(kappa)))}"


def _working(pair: Contingency) -> list[Step]:
    a, b, c, d = map(tex_num, pair)
    ab, ac, cd, bd = (
        tex_num(x + y) for x, y in ((pair.a, pair.b), (pair.a, pair.c), (pair.c, pair.d), (pair.b, pair.d))
    )
    m, ad, bc = tex_num(pair.m), rf"{a}\times{d}", rf"{b}\times{c}"
    return [
        step(
            T("不合度量：预测不同的样本所占的比例。", "Disagreement is the share of samples on which they differ."),
            rf"dis = \frac{{b+c}}{{m}} = \frac{{{b}+{c}}}{{{m}}} = {tex_num(pair.disagreement)}",
            eq="8.37",
        ),
        step(
            T("相关系数：", "The correlation:"),
            rf"\rho = \frac{{ad-bc}}{{\sqrt{{(a+b)(a+c)(c+d)(b+d)}}}} = \frac{{{ad}-{bc}}}{{\sqrt{{{ab}\times{ac}\times{cd}\times{bd}}}}}"
            f" = {tex_num(pair.correlation)}",
            eq="8.38",
        ),
        step(
            T(
                "Q-统计量与 ρ 同号，且 |Q| ≥ |ρ|（书的某些印次写反了）。",
                "Q has the sign of ρ, and |Q| ≥ |ρ| (some printings of the book have it reversed).",
            ),
            rf"Q = \frac{{ad-bc}}{{ad+bc}} = \frac{{{ad}-{bc}}}{{{ad}+{bc}}} = {tex_num(pair.q)}",
            eq="8.39",
        ),
        step(
            T(
                "κ-统计量：从一致的概率 p₁ 中扣除碰巧一致的概率 p₂。",
                "κ discounts the agreement p₁ by the agreement p₂ that chance would give.",
            ),
            rf"p_1 = \frac{{a+d}}{{m}} = \frac{{{a}+{d}}}{{{m}}} = {tex_num(pair.p1, 4)}",
            rf"p_2 = \frac{{(a+b)(a+c)+(c+d)(b+d)}}{{m^2}} = \frac{{{ab}\times{ac}+{cd}\times{bd}}}{{({m})^2}} = {tex_num(pair.p2, 4)}",
            kappa_formula(pair.p1, pair.p2, pair.kappa),
            eq="8.40–8.42",
        ),
    ]
