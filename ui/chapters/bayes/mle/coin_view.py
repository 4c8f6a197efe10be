"""Maximum likelihood for a coin."""

from functools import partial

import numpy as np

from algorithms.bayes.likelihood import coin_log_likelihood
from algorithms.bayes.priors import Beta
from ui.kit import ANY_CHANCE, Figure, Notice, Result, T, Text, bold, choice, int_slider, sentences, slider
from ui.kit.core.numbers import num
from ui.kit.draw.theme import BLUE, INK, RED

from ..common.scores import from_log
from .priors_view import beta_prior, listed_prior
from .working import coin_working


def coin() -> Result:
    heads = int_slider("heads", T("正面次数", "Heads"), 0, 100, 7, limits=(0, 10**9))
    tails = int_slider("tails", T("反面次数", "Tails"), 0, 100, 3, limits=(0, 10**9))
    priors: dict[str, Text] = {"none": T("不用", "None"), "beta": "Beta", "listed": T("候选值", "A list")}
    prior = choice("prior", T("θ 的先验", "Prior for θ"), priors, titled=False)
    if not heads + tails:
        raise Notice(
            T("还没抛过硬币，任何 θ 都一样可能。请至少抛一次。", "With no tosses, every θ is as likely. Add a toss.")
        )
    if prior != "none":
        return (beta_prior if prior == "beta" else listed_prior)(heads, tails)
    theta = slider("theta", T("正面的概率 θ", "Chance of heads θ"), 0.01, 0.99, 0.5, step=0.01, limits=ANY_CHANCE)
    best = heads / (heads + tails)
    near = best + Beta(heads + 1, tails + 1).deviation * np.linspace(-5, 5, 61)  # Many tosses make a narrow peak.
    grid = np.union1d(np.linspace(0, 1, 201), near.clip(0, 1))
    curve, (peak, yours) = (coin_log_likelihood(heads, tails, at) for at in (grid, np.array([best, theta])))

    def figure(title: T, axis: Text, values: np.ndarray, top: float, own: float) -> Figure:
        plot = Figure(title, "θ", axis).line(grid, values, color=BLUE, width=2.5).drag(x="theta")
        plot.markers([best], [top], name=T("极大似然", "likeliest"), color=INK, symbol="star", size=13)
        return plot.markers([theta], [own], name=T("你的", "yours"), color=RED, size=12)

    unit, axis = (0, "P(D | θ)") if peak > -30 else (peak, "P(D | θ) / P(D | θ̂)")
    figures = [
        figure(T("似然", "The likelihood"), axis, np.exp(curve - unit), np.exp(peak - unit), np.exp(yours - unit)),
        figure(
            T("取对数，峰的位置不变", "Its logarithm peaks at the same θ"),
            "LL(θ)",
            np.where(np.isfinite(curve), curve, np.nan),
            peak,
            yours,
        ),
    ]
    figures[0].axes(y=dict(exponentformat="power"))
    estimate = f"θ̂ = {heads}/{heads + tails} = {bold(num(best))}"
    words = sentences(
        T(
            f"θ = {theta:g} 时似然为 {bold(from_log(yours))}；最大值 {from_log(peak)} 在 {estimate}，正是频率。",
            f"At θ = {theta:g} the likelihood is {bold(from_log(yours))}. It peaks at {from_log(peak)}, where "
            f"{estimate}, the frequency.",
        ),
        ""
        if heads and tails
        else T(
            "没见过的一面被当成不可能，这就是要做平滑的原因。",
            "A side never seen is deemed impossible: hence smoothing.",
        ),
    )
    return Result(figures, words, partial(coin_working, heads, tails, theta))
