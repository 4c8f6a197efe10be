"""The view of `lasso` with two weights: figure 11.2, and the penalties as priors."""

from functools import partial

import numpy as np

from algorithms.core.base import Array
from algorithms.linear import LinearRegression
from algorithms.selection import Lasso
from ui.kit import Figure, Result, Snippet, Step, T, bold, log_slider, sentences, slider, step
from ui.kit.core.numbers import tex_factor, tex_matrix, tex_num, tex_vector, tidy, vec
from ui.kit.draw.theme import BLUE, INK, MUTED, ORANGE, PAPER, tint
from ui.kit.solution.symbols import TR, W

REACH = 3
RIDGE = T("岭回归", "ridge")
_ANGLES = np.linspace(0, 2 * np.pi, 97)
CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def balls_view() -> Result:
    penalty = log_slider("lambda", "λ", 0.05, 10, 1.5)
    free = np.array(
        [
            slider(f"w{j}", T(f"最小二乘解 ŵ{index}", f"Least squares ŵ{index}"), -REACH, REACH, default, step=0.05)
            for j, index, default in ((1, "₁", 0.4), (2, "₂", 2))
        ]
    )
    rho = slider("rho", T("两个属性的相关系数", "Their columns’ correlation"), -0.9, 0.9, 0.3, step=0.05)
    gram = np.array([[1, rho], [rho, 1]])
    root = np.linalg.cholesky(gram).T
    X = np.vstack([root, -root]) / 2**0.5  # Four centred samples with this XᵀX.
    sparse, ridge = (tidy(kind(penalty).fit(X, X @ free).coef_) for kind in (Lasso, LinearRegression))
    verdict = (
        T("等值线碰到菱形的边，没有权重为 0。", "The contour meets a side of the diamond, so no weight is 0."),
        T(
            "等值线先碰到菱形的顶点，一个权重恰好为 0。",
            "The contour meets a corner of the diamond, so one weight is exactly 0.",
        ),
        T("λ 大到两个权重都是 0。", "λ is so large that both weights are 0."),
    )[int((sparse == 0).sum())]
    words = T(
        f"LASSO 得到 {bold(vec(sparse))}，岭回归得到 {bold(vec(ridge))}。",
        f"LASSO gives {bold(vec(sparse))}, and ridge {bold(vec(ridge))}.",
    )
    lines = f"result = [Lasso({penalty!r}).fit(X, y).coef_, LinearRegression({penalty!r}).fit(X, y).coef_]"
    return Result(
        [_balls(gram, free, sparse, ridge), _priors(penalty)],
        sentences(words, verdict),
        partial(_working, gram, free, penalty, sparse, ridge),
        lambda: Snippet([Lasso, LinearRegression], lines, {"X": X, "y": X @ free}, [sparse, ridge], Lasso.fit),
    )


def _balls(gram: Array, free: Array, sparse: Array, ridge: Array) -> Figure:
    figure = Figure(T("误差的等值线与两种范数", "The error’s contours meet the two norms"), "w₁", "w₂", width=1.5)
    root = np.linalg.cholesky(gram)
    ellipse, gap = CIRCLE @ np.linalg.inv(root), [[np.nan, np.nan]]
    rings = np.vstack([part for radius in (0.5, 1, 1.5, 2, 2.5, 3) for part in (free + radius * ellipse, gap)])
    figure.line(*rings.T, name=T("平方误差的等值线", "contours of squared error"), color=tint(MUTED, 0.4), width=1)
    for w, order, hue, name, shape in ((ridge, 2, ORANGE, RIDGE, "circle"), (sparse, 1, BLUE, "LASSO", "diamond")):
        ball = np.linalg.norm(w, order) * CIRCLE / np.linalg.norm(CIRCLE, order, axis=1, keepdims=True)
        figure.line(*ball.T, color=hue, fill="toself", fillcolor=tint(hue, 0.12))
        figure.line(*(free + np.linalg.norm((w - free) @ root) * ellipse).T, color=hue, width=1.5, dash="dot")
        figure.markers(
            *w[:, None],
            name=f"{name} (L{order})",
            color=hue,
            size=12,
            symbol=shape,
            marker=dict(line=dict(color=PAPER, width=1)),
        )
    figure.markers(*free[:, None], name=T("ŵ（可拖动）", "ŵ (drag it)"), color=INK, size=14, symbol="star")
    span = dict(range=[-REACH - 0.4, REACH + 0.4], zeroline=True, zerolinecolor=MUTED, showgrid=False)
    return figure.axes(span, span).equal().drag(x="w1", y="w2")


def _priors(penalty: float) -> Figure:
    w = np.linspace(-REACH, REACH, 301)
    figure = Figure(T("两种惩罚就是两种先验", "The penalties as priors"), "w", "p(w)")
    figure.line(w, penalty / 2 * np.exp(-penalty * np.abs(w)), name=T("拉普拉斯 (L1)", "Laplace (L1)"), color=BLUE)
    normal = np.sqrt(penalty / np.pi) * np.exp(-penalty * w**2)
    return figure.line(w, normal, name=T("高斯 (L2)", "Gaussian (L2)"), color=ORANGE, dash="dash").axes(
        y=dict(rangemode="tozero")
    )


def _working(gram: Array, free: Array, penalty: float, sparse: Array, ridge: Array) -> list[Step]:
    G, pull, slopes = rf"\mathbf X{TR}\mathbf X", tidy(gram @ free), tidy(2 * gram @ (free - sparse))
    checks = [
        rf"j = {j}:\quad 2\times\left({tex_num(c, 4)} - {tex_factor(g[0])}\times {tex_factor(sparse[0], 4)} - "
        rf"{tex_factor(g[1])}\times {tex_factor(sparse[1], 4)}\right) = {tex_num(slope)}"
        for j, (c, g, slope) in enumerate(zip(pull, gram, slopes), 1)
    ]
    return [
        step(
            T(
                "各列已中心化，长度为 1。平方误差由这两个量决定：",
                "The columns are centred and of length 1. These two fix the squared error:",
            ),
            rf"{G} = {tex_matrix(gram)},\quad \mathbf X{TR}\boldsymbol y = {G}\hat{{{W}}} = {tex_vector(pull, 4)}",
            eq="11.5",
        ),
        step(
            T(
                "岭回归有闭式解。它缩小权重，却很少使权重恰好为 0。",
                "Ridge has a closed form. It shrinks the weights, but seldom to exactly 0.",
            ),
            rf"{W} = ({G} + {tex_num(penalty)}\,\mathbf I)^{{-1}}\mathbf X{TR}\boldsymbol y = {tex_vector(ridge)}",
            eq="11.6",
        ),
        step(
            T(
                "LASSO 的解要验证：误差下降的斜率 2Xᵀ(y − Xw)，在非零权重上等于 ±λ，在为 0 的权重上绝对值不超过 λ。",
                "Check LASSO’s answer: the error’s downward slope, 2Xᵀ(y − Xw), is ±λ at a weight that is not 0, and within ±λ at one that is.",
            ),
            rf"{W} = {tex_vector(sparse, 4)}",
            *checks,
            eq="11.7",
        ),
        step(
            T(
                "取噪声方差为 1/2，后验的负对数就是平方误差加惩罚。拉普拉斯先验在 0 处有尖峰。",
                "With a noise variance of 1/2, the negative log posterior is the squared error plus the penalty. The Laplace prior has a spike at 0.",
            ),
            r"p(w)\propto e^{-\lambda|w|}\ \Rightarrow\ L_1,\qquad p(w)\propto e^{-\lambda w^2}\ \Rightarrow\ L_2",
        ),
    ]
