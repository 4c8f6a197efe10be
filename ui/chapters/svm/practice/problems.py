"""Calculations of chapter 6."""

import math
from random import Random

import numpy as np

from algorithms.svm.machines import SVC
from algorithms.svm.separability import hulls_meet
from ui.kit import Sheet, T, sub
from ui.kit.quiz.problem import Ask, Link, Problem, csv, topic


@topic("margin", T("最大间隔超平面", "The widest margin"))
def margin(dice: Random) -> Problem | None:
    X = np.array([divmod(cell, 7) for cell in dice.sample(range(49), 4)])
    y = np.array([1, 1, -1, -1])
    if hulls_meet(X, y):
        return None
    model = SVC(C=math.inf).fit(X, y)
    w, b = model.coef_, float(model.intercept_)
    square = float(w @ w)
    # Two support vectors, clear of the rest, and round numbers: it can be done from a sketch.
    near = (y * model.decision_function(X) < 1.2).sum()
    if (
        near != 2
        or not np.allclose(20 * w, np.round(20 * w))
        or min(*np.abs(w), abs(b)) < 0.05
        or abs(square - 1) < 0.1
    ):
        return None
    positive = X[model.support_[0]]
    swapped = T("符号反了：正例一侧应有 wᵀx + b ≥ +1。", "The sign is reversed: the positive side has wᵀx + b ≥ +1.")
    halved = T(
        "两个支持向量处的 wᵀx + b 是 +1 和 −1，相差 2 而不是 1。",
        "At the two support vectors wᵀx + b is +1 and −1, which differ by 2, not 1.",
    )
    unscaled = T(
        "方向对了，还要缩放，使支持向量满足 y(wᵀx + b) = 1。",
        "The direction is right. Now scale it so that the support vectors have y(wᵀx + b) = 1.",
    )
    weights = [
        Ask(sub("w", j), float(a), [(-a, swapped), (a / 2, halved), (2 * a / square, unscaled)])
        for j, a in enumerate(w, 1)
    ]
    through = T(
        "超平面不经过支持向量：在正的支持向量处 wᵀx + b = 1，不是 0。",
        "The hyperplane does not pass through a support vector: at the positive one, wᵀx + b is 1, not 0.",
    )
    widths = [
        (1 / math.sqrt(square), T("这只是一侧的距离，间隔是 2/‖w‖。", "That is one side only. The margin is 2/‖w‖.")),
        (2 / square, T("分母是 ‖w‖，漏了开平方。", "Divide by ‖w‖: the square root is missing.")),
        (square / 2, T("这是目标函数 ‖w‖²/2，间隔是 2/‖w‖。", "That is the objective ‖w‖²/2. The margin is 2/‖w‖.")),
    ]
    return Problem(
        T(
            "求下列样本的硬间隔支持向量机 wᵀx + b = 0（支持向量满足 y(wᵀx + b) = 1）及其间隔。可以先画图找出支持向量。",
            "Find the hard-margin SVM wᵀx + b = 0 for these samples, scaled so that the support vectors have "
            "y(wᵀx + b) = 1, and its margin. A sketch will show the support vectors.",
        ),
        [
            *weights,
            Ask("b", b, [(-b, swapped), (-float(w @ positive), through)]),
            Ask(T("间隔", "Margin"), 2 / math.sqrt(square), widths),
        ],
        Link("svm", "margin", {"table": csv(["x₁", "x₂", "y"], np.column_stack([X, y])), "hard": True}),
        Sheet(
            [sub("x", 1), sub("x", 2), "y"],
            [[*point, "+1" if sign > 0 else "−1"] for point, sign in zip(X.tolist(), y)],
        ),
    )
