"""Posteriors, conditional risks and overall risk, worked out."""

import numpy as np

from algorithms.bayes.risk import Rule, conditional_risk
from algorithms.core.base import Array
from algorithms.core.log_space import log, normalise
from ui.kit import Step, T, listed, prose, quoted, sentences, step
from ui.kit.core.numbers import tex_frac, tex_sum
from ui.kit.solution.symbols import X

from ..common.scores import Classes, tex_digits, tex_from_log
from .decisions import decisions
from .figures import Line


def _weighted(weights: Array, values: Array) -> str:
    terms = [rf"{tex_digits(weight, 6)}\times {tex_digits(value)}" for weight, value in zip(weights, values)]
    return tex_sum(terms, 10)


def _joint_steps(classes: Classes, priors: Array, log_likelihoods: Array) -> list[Step]:
    text = T("先验乘似然。", "Multiply each prior by its likelihood.")
    scores = log(priors) + log_likelihoods
    products = (
        rf"P({classes.tex(c)})\,P({X}\mid {classes.tex(c)}) = {tex_digits(priors[c])}\times "
        f"{tex_from_log(log_likelihoods[c])} = {tex_from_log(scores[c])}"
        for c in classes.order
    )
    return [step(text, *products), classes.posterior_step(scores)]


def _risk_steps(classes: Classes, loss: Array, posterior: Array) -> list[Step]:
    risks, classes = conditional_risk(loss, posterior), decisions(classes, loss)
    decision = classes.decision(-risks)
    return [
        step(
            prose(
                r"每种判断的条件风险；$\lambda_{ij}$ 是把 $c_j$ 判成 $c_i$ 的损失。",
                r"Each decision’s conditional risk; $\lambda_{ij}$ is the loss of calling a $c_j$ sample $c_i$.",
            ),
            rf"R(c_i\mid {X}) = \sum_j \lambda_{{ij}}P(c_j\mid {X})",
            *(
                rf"R({classes.tex(c)}\mid {X}) = {_weighted(loss[c], posterior)} = {tex_digits(risks[c])}"
                for c in classes.order
            ),
            eq="7.1",
        ),
        step(T(f"取条件风险最小的：{decision}。", f"Take the least risk: {decision}."), eq="7.3"),
    ]


def point_working(classes: Classes, loss: Array, posterior: Array, joint: tuple[Array, Array] | None) -> list[Step]:
    first = _joint_steps(classes, joint[0], log(joint[1])) if joint else []
    return [*first, *_risk_steps(classes, loss, posterior)]


def line_working(line: Line) -> list[Step]:
    world, classes, x = line.world, line.classes, line.by_hand.cuts[0]
    scores = world.log_joint([x])[:, 0]
    text = T(
        f"先看你的阈值处 x = {line.written(x)} 的样本在各类中的密度。",
        f"Take a sample at your threshold, x = {line.written(x)}, and find its density in each class.",
    )
    logs = scores - np.log(world.priors)
    densities = (
        rf"{classes.tex(c)}:\quad \mu = {tex_digits(mean, 12)},\quad \sigma = {tex_digits(deviation, 12)},\quad "
        rf"p(x\mid {classes.tex(c)}) = {tex_from_log(logs[c])}"
        for c, (mean, deviation) in enumerate(zip(world.means, world.deviations))
    )
    normal = r"p(x\mid c) = \frac1{\sqrt{2\pi}\,\sigma}\exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)"
    return [
        step(text, normal, *densities),
        *_joint_steps(classes, world.priors, logs),
        *_risk_steps(classes, line.loss, normalise(scores)),
        _boundary(line),
        _overall(line, line.bayes, "h^*", T("贝叶斯风险：", "The Bayes risk:")),
        _overall(line, line.by_hand, "h", T("你的阈值的风险：", "Your threshold’s risk:")),
    ]


def _boundary(line: Line) -> Step:
    classes, loss, priors = line.decisions, line.loss, line.world.priors
    if not line.bayes.cuts:
        label = quoted(classes.short(line.bayes.choices[0]))
        return step(
            T(f"无论 x 是多少，判为{label}的风险都不比别的判断大。", f"Whatever x is, {label} never risks more.")
        )
    cuts = listed(map(line.written, line.bayes.cuts))
    labels = listed(quoted(classes.short(c)) for c in line.bayes.choices)
    if len(loss) > 2:
        return step(
            T(
                f"最小的两个条件风险相等处就是最优阈值，解得 x = {cuts}；从左到右依次是{labels}。",
                f"A best cut is where the two least risks are equal: x = {cuts}. From left to right: {labels}.",
            )
        )
    top, bottom = (loss[0, 1] - loss[1, 1]), (loss[1, 0] - loss[0, 0])
    numbers = tex_frac(_weighted(np.array([top]), priors[1:]), _weighted(np.array([bottom]), priors[:1]))
    return step(
        T(
            f"两个条件风险相等处就是最优阈值，解得 x = {cuts}；从左到右依次判为{labels}。",
            f"The best cut is where the two risks are equal: x = {cuts}. From left to right, decide {labels}.",
        ),
        rf"\frac{{p(x\mid {classes.tex(0)})}}{{p(x\mid {classes.tex(1)})}} = "
        rf"\frac{{(\lambda_{{12}}-\lambda_{{22}})P({classes.tex(1)})}}{{(\lambda_{{21}}-\lambda_{{11}})P({classes.tex(0)})}}"
        f" = {numbers} = {tex_digits(top * priors[1] / bottom / priors[0])}",
    )


def _overall(line: Line, rule: Rule, name: str, heading: T) -> Step:
    how = T(
        "每种损失乘以它发生的概率（正态曲线下的面积乘先验），再相加。",
        "add up each loss times its probability, an area under a normal curve times the prior.",
    )
    terms = _weighted(line.loss.ravel(), line.world.confusion(rule, len(line.loss)).ravel())
    return step(
        sentences(heading, how), f"R({name}) = {terms} = {tex_digits(line.world.risk(line.loss, rule))}", eq="7.2"
    )
