"""The worked solutions of the lab `splits`."""

import math
from collections.abc import Mapping

import numpy as np

from algorithms.core.base import Array
from algorithms.evaluation.splits import Split, out_of_bag_chance
from datasets.samples import Samples
from ui.kit import Sheet, Step, T, listed, step
from ui.kit.core.numbers import num, tex_factor, tex_num, tex_sum
from ui.kit.learners import Learner

from ..common.trials import Trial, error_name, trained

MOST_WORKED = 6


def trial_working(learner: Learner, rows: Samples, found: Trial) -> list[Step]:
    rounds = [
        (i, split, predicted, error)
        for i, (split, predicted, error) in enumerate(zip(found.splits, found.predicted, found.errors), 1)
        if len(split.test)
    ]
    if not rows.classes and len(rounds) <= MOST_WORKED:
        steps = [_regression_round(learner, rows, *one) for one in rounds]
    else:
        table = [
            [
                i,
                listed(rows.ids[split.test]),
                f"{(predicted != rows.y[split.test]).sum()}/{len(predicted)} = {num(error)}"
                if rows.classes
                else num(error),
            ]
            for i, split, predicted, error in rounds
        ]
        text = T(
            "每一次都用训练部分重新训练，再在测试样本上算误差。",
            "Each round trains afresh, and measures the error on its test rows.",
        )
        steps = [
            step(
                text,
                table=Sheet([T("第几次", "Round"), T("测试样本", "Test rows"), error_name(rows)], table),
                eq="2.4" if rows.classes else "2.2",
            )
        ]
    terms = tex_sum([tex_num(error, fraction=True) for *_, error in rounds], 10)
    exact, rounded = tex_num(found.error, fraction=True), tex_num(found.error)
    result = rounded if exact == rounded else f"{exact} = {rounded}"
    return [
        *steps,
        step(
            T("各次的平均就是估计值。", "Their mean is the estimate."),
            rf"\frac{{1}}{{{len(rounds)}}}\left({terms}\right) = {result}",
        ),
    ]


def _regression_round(
    learner: Learner, rows: Samples, number: int, split: Split, predicted: Array, error: float
) -> Step:
    fitted, formulas = trained(learner, rows.take(split.train)), []
    if hasattr(fitted.model, "coef_") and not rows.standardise:
        w = fitted.model.coef_
        terms = [f"{_coefficient(value)}x_{{{j if len(w) > 1 else ''}}}" for j, value in enumerate(w, 1)]
        formulas.append(f"f(x) = {tex_sum([*terms, _exact(fitted.model.intercept_)])}")
    squares = tex_sum(
        [rf"\left({_exact(f)} - {tex_factor(y)}\right)^2" for f, y in zip(predicted, rows.y[split.test])], 4
    )
    mean = squares if len(predicted) == 1 else rf"\frac{{1}}{{{len(predicted)}}}\left[{squares}\right]"
    train, test = listed(rows.ids[split.train]), listed(rows.ids[split.test])
    text = T(
        f"第 {number} 次：用样本 {train} 训练，样本 {test} 测试。",
        f"Round {number}: train on rows {train}, and test on {test}.",
    )
    return step(text, *formulas, f"E_{number} = {mean} = {_exact(error)}", eq="2.2")


def _coefficient(value: float) -> str:
    return {"1": "", "-1": "-"}.get(_exact(value), _exact(value))


def _exact(value: float) -> str:
    return tex_num(float(np.round(value, 12)), fraction=True)


def out_of_bag_working(m: int) -> list[Step]:
    return [
        step(
            T(
                "每抽一次，某个样本不被抽到的概率是 1 − 1/m；m 次抽取相互独立。",
                "One draw misses a given row with chance 1 − 1/m, and the m draws are independent.",
            ),
            rf"\left(1 - \frac{{1}}{{{m}}}\right)^{{{m}}} = {tex_num(float(out_of_bag_chance(m)), 4)}",
        ),
        step(
            T("取极限。", "In the limit:"),
            rf"\lim_{{m \to \infty}} \left(1 - \frac1m\right)^m = \frac1e \approx {tex_num(1 / math.e)}",
            eq="2.1",
        ),
    ]


def spread_working(found: Mapping[T, Array]) -> list[Step]:
    rows = [[name, len(v), *map(num, (v.mean(), v.std(), v.min(), v.max()))] for name, v in found.items()]
    columns = [
        T("方法", "Method"),
        T("估计的个数", "Estimates"),
        T("平均", "Mean"),
        T("标准差", "S.d."),
        T("最小", "Least"),
        T("最大", "Greatest"),
    ]
    text = T(
        "每种方法换不同的随机种子各做一遍。这里的波动只来自划分；换一批数据，留一法的结果也会变。",
        "Each method is rerun under different seeds. This spread comes from the shuffle alone: on fresh data, leave-one-out would vary too.",
    )
    return [step(text, table=Sheet(columns, rows))]
