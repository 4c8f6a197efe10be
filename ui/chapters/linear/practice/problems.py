"""Calculations of chapter 3."""

import math
from random import Random

import numpy as np

from algorithms.linear.regression import LinearRegression
from ui.kit import Sheet, T, spell_grid, sub
from ui.kit.core.numbers import vec
from ui.kit.quiz.problem import Ask, Link, Problem, commas, csv, topic


@topic("least-squares", T("最小二乘直线", "A least-squares line"))
def least_squares(dice: Random) -> Problem | None:
    x = np.array(sorted(dice.sample(range(1, 10), dice.randint(4, 5))))
    y = dice.choice([1, 2]) * x + np.array([dice.randint(-1, 3) for _ in x])
    line = LinearRegression().fit(x[:, None], y)
    w, b = float(line.coef_[0]), float(line.intercept_)
    if x.sum() % len(x) or abs(b) < 0.3:
        return None
    slopes = [
        (
            x @ y / (x @ x),
            T(
                "没有先减去均值，这是过原点的直线的斜率。",
                "The means were not subtracted: that is the slope of a line through the origin.",
            ),
        ),
        (
            np.cov(x, y)[0, 1] / np.var(y, ddof=1),
            T("分母应是 x 的离差平方和，不是 y 的。", "Divide by the sum of squares of x, not of y."),
        ),
    ]
    intercepts = [
        (
            y.mean() + w * x.mean(),
            T(
                "符号错了：b 是 y 的均值减去 w 乘 x 的均值。",
                "A sign is wrong: b is the mean of y minus w times the mean of x.",
            ),
        ),
        (
            y.mean() - round(w, 1) * x.mean(),
            T(
                "w 舍入得太早，误差被 x 的均值放大了。",
                "w was rounded too early, and the mean of x magnified the error.",
            ),
        ),
    ]
    return Problem(
        T("用最小二乘法拟合直线 y = wx + b。", "Fit the line y = wx + b by least squares."),
        [Ask("w", w, slopes), Ask("b", b, intercepts, leeway=0.005)],
        Link("linear", "least-squares", {"table": csv(["x", "y"], zip(x, y))}),
        Sheet(["x", *map(str, x)], [["y", *y]]),
    )


@topic("ecoc", T("ECOC 解码", "ECOC decoding"))
def ecoc(dice: Random) -> Problem | None:
    code = np.array([[dice.choice([-1, 1]) for _ in range(5)] for _ in range(4)])
    word = np.array([dice.choice([-1, 1]) for _ in range(5)])
    hamming = (code != word).sum(axis=1)
    best = int(hamming.argmin())
    columns_differ = len({tuple(column * column[0]) for column in code.T}) == 5 and (abs(code.sum(axis=0)) < 4).all()
    if (
        not columns_differ
        or len(np.unique(code, axis=0)) < 4
        or (hamming == hamming[best]).sum() > 1
        or not hamming[best]
    ):
        return None
    least, euclidean = int(hamming[best]), float(np.linalg.norm(code[best] - word))
    classes = [sub("C", k) for k in range(1, 5)]
    farthest = int(hamming.argmax()), T("应选距离最小的类，不是最大的。", "Take the nearest class, not the farthest.")
    agreeing = (
        5 - least,
        T(
            "海明距离数的是不同的位，不是相同的位。",
            "Hamming distance counts the bits that differ, not those that agree.",
        ),
    )
    slips = [
        (euclidean**2, T("还要开平方。", "The square root is missing.")),
        (
            math.sqrt(least),
            T("+1 与 −1 相差 2，每个不同的位贡献 4。", "+1 and −1 differ by 2, so each differing bit adds 4."),
        ),
    ]
    return Problem(
        T(
            f"ECOC 的编码矩阵如下，五个分类器对测试示例的输出是 {vec(word)}。预测为哪一类？到该类编码的两种距离各是多少？",
            f"With this ECOC code, the five learners answer {vec(word)} for a test sample. Which class is predicted, "
            "and how far is its code word?",
        ),
        [
            Ask(T("类别", "Class"), best, [farthest], options=[f"C{k}" for k in range(1, 5)]),
            Ask(T("海明距离", "Hamming distance"), least, [agreeing], exact=True),
            Ask(T("欧氏距离", "Euclidean distance"), euclidean, slips),
        ],
        Link("linear", "multiclass", {"view": "decode", "code": spell_grid(code), "word": commas(word)}),
        Sheet(
            ["", *(sub("f", j) for j in range(1, 6))],
            [[name, *("+1" if bit > 0 else "−1" for bit in row)] for name, row in zip(classes, code)],
        ),
    )
