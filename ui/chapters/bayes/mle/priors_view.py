"""MAP and Bayesian estimates: a coin with a Beta prior or a few candidates, and a normal mean with a normal prior."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from algorithms.bayes.likelihood import coin_log_likelihood, fit_normal
from algorithms.bayes.priors import Beta, mean_posterior
from algorithms.core.base import Array
from algorithms.core.log_space import log, log_normal, normalise
from ui.kit import Figure, Notice, Result, Step, T, bold, number_grid, prose, sentences, step
from ui.kit.core.numbers import num, tex_frac, tex_num, tex_sum
from ui.kit.core.run import current
from ui.kit.draw.theme import BLUE, GREEN, MUTED, RED

from ..common.columns import rounded
from ..common.scores import check_distribution, digits_for, tex_digits, tex_from_log

PRIOR, POSTERIOR = T("先验", "prior"), T("后验", "posterior")
Curve = tuple[float, float, Callable[[Array], Array]]  # The mean, the deviation and the density.


def _estimates(likeliest: float, peak: float, mean: float, decimals: int = 4) -> str:
    mle, most, expected = (bold(num(value, decimals)) for value in (likeliest, peak, mean))
    return str(
        T(
            f"极大似然估计 {mle}；最大后验估计（MAP）{most}；贝叶斯估计（后验均值）{expected}。",
            f"Maximum likelihood gives {mle}, MAP {most}, and the Bayesian estimate (the posterior mean) {expected}.",
        )
    )


def _densities(axis: str, curves: Sequence[Curve], ends: tuple[float, float] = (-math.inf, math.inf)) -> Figure:
    """The prior, the likelihood and the posterior. Each has its own points, so that a narrow one is drawn whole."""
    figure = Figure(T("后验 ∝ 先验 × 似然", "Posterior ∝ prior × likelihood"), axis, T("密度", "density"))
    x = np.unique(np.clip([mean + deviation * np.linspace(-5, 5, 161) for mean, deviation, _ in curves], *ends))
    looks = (
        (PRIOR, MUTED, "dot"),
        (T("似然（面积化为 1）", "likelihood, scaled to area 1"), BLUE, "dash"),
        (POSTERIOR, RED, "solid"),
    )
    for (_, _, density), (name, color, dash) in zip(curves, looks):
        figure.line(x, density(x), name=name, color=color, dash=dash, width=2.5)
    top = max(
        density(
            np.clip(mean + deviation * np.linspace(-1, 1, 9), *np.add(ends, [0.2 * deviation, -0.2 * deviation]))
        ).max()
        for mean, deviation, density in curves
    )
    return figure.axes(y=dict(range=[0, 1.25 * top]))


def beta_prior(heads: int, tails: int) -> Result:
    typed = number_grid(
        "beta", T("先验 Beta(a, b)", "The prior Beta(a, b)"), "3,3", rows=[""], columns=["a", "b"], low=0.01, high=1e9
    )
    prior = Beta(*typed[0].tolist())
    current.get().captions.append(f"{PRIOR} Beta({num(prior.a)}, {num(prior.b)})")
    posterior, n = prior.after(heads, tails), heads + tails
    beliefs = prior, Beta(1, 1).after(heads, tails), posterior
    figure = _densities("θ", [(each.mean, each.deviation, each.density) for each in beliefs], (1e-12, 1 - 1e-12))
    words = sentences(
        T(
            f"后验是 Beta({num(posterior.a)}, {num(posterior.b)})。",
            f"The posterior is Beta({num(posterior.a)}, {num(posterior.b)}).",
        ),
        _estimates(heads / n, posterior.mode, posterior.mean),
    )
    if 0 < posterior.mode < 1:
        figure.markers(
            [posterior.mode], [posterior.density(posterior.mode)], name="MAP", color=RED, symbol="star", size=13
        )
    figure.markers(
        [posterior.mean],
        [0],
        name=T("后验均值", "posterior mean"),
        color=GREEN,
        symbol="triangle-up",
        size=13,
        cliponaxis=False,
    )
    return Result(figure, words, partial(_beta_working, prior, heads, tails))


def _beta_working(prior: Beta, heads: int, tails: int) -> list[Step]:
    posterior, n = prior.after(heads, tails), heads + tails
    a, b, after_a, after_b = (f"{value:.12g}" for value in (*prior, *posterior))
    peak = step(
        T("后验密度是单调的，最大值在端点。", "The posterior density is monotonic, so it peaks at an end."),
        rf"\hat\theta_\mathrm{{MAP}} = {tex_num(posterior.mode)}",
    )
    if min(posterior) > 1:
        peak = step(
            T("MAP：对数后验求导，令其为 0。", "MAP: set the derivative of the log posterior to 0."),
            r"\frac{h + a - 1}\theta - \frac{t + b - 1}{1 - \theta} = 0",
            rf"\hat\theta_\mathrm{{MAP}} = \frac{{h + a - 1}}{{n + a + b - 2}} = {tex_frac(f'{heads} + {a} - 1', f'{n} + {a} + {b} - 2')} = {tex_num(posterior.mode, 4)}",
        )
    return [
        step(
            prose(
                "似然乘先验，仍是 Beta 分布。$h$、$t$ 是正、反面次数。",
                "Likelihood times prior is a Beta distribution again, for $h$ heads and $t$ tails.",
            ),
            r"p(\theta\mid D) \propto \theta^h(1-\theta)^t\cdot\theta^{a-1}(1-\theta)^{b-1}",
            rf"\theta\mid D \sim \mathrm{{Beta}}({heads} + {a},\ {tails} + {b}) = \mathrm{{Beta}}({after_a},\ {after_b})",
        ),
        peak,
        step(
            prose(
                "贝叶斯估计是后验均值，也是下一次得到正面的概率。$a=b=1$ 时它就是拉普拉斯修正。",
                "The Bayesian estimate is the posterior mean, and the chance that the next toss is heads. With $a=b=1$ it is Laplace’s correction.",
            ),
            rf"\mathbb E[\theta\mid D] = \frac{{h + a}}{{n + a + b}} = {tex_frac(f'{heads} + {a}', f'{n} + {a} + {b}')} = {tex_num(posterior.mean, 4)}",
        ),
        step(
            T(
                "极大似然不用先验；样本越多，三者越接近。",
                "Maximum likelihood has no prior. More tosses bring the three together.",
            ),
            rf"\hat\theta_\mathrm{{ML}} = {tex_frac(heads, n)} = {tex_num(heads / n, 4)}",
        ),
    ]


def listed_prior(heads: int, tails: int) -> Result:
    thetas, priors = number_grid(
        "candidates",
        T("θ 的候选值及其先验", "Candidates for θ, and their priors"),
        "0.5,0.8;0.7,0.2",
        rows=lambda i: str(i + 1),
        columns=["θ", "P(θ)"],
        row_count=(2, 10),
        low=0,
        high=1,
    ).T
    check_distribution(priors, T("先验概率", "priors"))
    likelihoods = coin_log_likelihood(heads, tails, thetas)
    if np.isneginf(scores := likelihoods + log(priors)).all() or len(set(thetas)) < len(thetas):
        raise Notice(
            T(
                "各候选值不能重复，且至少要有一个能产生这批结果。请修改 θ。",
                "The candidates must differ, and one must be able to give these tosses. Change θ.",
            )
        )
    posterior, total = normalise(scores), tex_from_log(float(np.logaddexp.reduce(scores)))
    figure = Figure(T("看到数据前后的信念", "Belief before and after the tosses"), "θ", T("概率", "probability"))
    for name, shares, color in ((PRIOR, priors, MUTED), (POSTERIOR, posterior, RED)):
        figure.bars([f"{theta:.10g}" for theta in thetas], shares, name, color, text=[num(share) for share in shares])

    def working() -> list[Step]:
        products = (
            rf"\theta = {theta:.6g}:\quad {tex_digits(prior)}\times {theta:.6g}^{{{heads}}}\times {1 - theta:.6g}^{{{tails}}} = {tex_from_log(score)}"
            for theta, prior, score in zip(thetas, priors, scores)
        )
        shares = (
            rf"P(\theta = {theta:.6g}\mid D) = {tex_frac(tex_from_log(score), total)} = {tex_num(share, 4)}"
            for theta, score, share in zip(thetas, scores, posterior)
        )
        mean = tex_sum([rf"{theta:.6g}\times {tex_num(share, 5)}" for theta, share in zip(thetas, posterior)], 10)
        return [
            step(T("先验乘似然。", "Multiply each prior by its likelihood."), *products),
            step(
                T(
                    "除以总和，得到后验；最大的就是 MAP。",
                    "Divide by their sum for the posteriors. The largest is the MAP.",
                ),
                *shares,
                eq="7.8",
            ),
            step(
                T(
                    "后验均值，也是下一次得到正面的概率。",
                    "The posterior mean is also the chance that the next toss is heads.",
                ),
                f"{mean} = {tex_num(thetas @ posterior, 4)}",
            ),
        ]

    words = _estimates(thetas[likelihoods.argmax()], thetas[scores.argmax()], thetas @ posterior)
    return Result(
        figure.axes(y=dict(range=[0, 1.1])),
        sentences(T("只在这些候选值中选。", "Only these candidates are possible."), words),
        working,
    )


def normal_prior(x: Array) -> Result:
    fit = fit_normal(x)
    spread = fit.variance**0.5 or 1
    start = f"{rounded(fit.mean - 2 * spread, spread, 2):.10g},{rounded(spread, spread, 2):.10g},{rounded(spread, spread, 2):.10g}"
    label = T("μ 的先验 N(μ₀, σ₀²)，和已知的 σ", "The prior N(μ₀, σ₀²) of μ, and the known σ")
    centre, width, sigma = number_grid("normal", label, start, rows=[""], columns=["μ₀", "σ₀", "σ"])[0].tolist()
    if min(width, sigma) < 1e-12 * max(abs(centre), abs(fit.mean), 1e-12):
        raise Notice(T("σ₀ 和 σ 须大于 0，请改大一些。", "σ₀ and σ must be above 0. Raise them."))
    current.get().captions.append(f"μ₀ = {num(centre)}, σ₀ = {num(width)}, σ = {num(sigma)}, n = {fit.n}")
    mean, deviation = mean_posterior(fit, sigma, centre, width)

    def curve(mean: float, deviation: float) -> Curve:
        return mean, deviation, lambda mu: np.exp(log_normal(mu, mean, deviation**2))

    def working() -> list[Step]:
        digits = 1 + digits_for(mean, deviation)
        n, s, s0 = fit.n, tex_digits(sigma**2, 6), tex_digits(width**2, 6)
        top = tex_sum(
            [rf"{n}\times {s0}\times ({tex_digits(fit.mean, digits + 1)})", rf"{s}\times ({tex_digits(centre, 12)})"]
        )
        bottom = rf"{n}\times {s0} + {s}"
        return [
            step(
                T(
                    "对数后验是 μ 的二次函数，所以后验仍是正态分布。",
                    "The log posterior is quadratic in μ, so the posterior is normal too.",
                ),
                r"\ln p(\mu\mid D) = -\frac1{2\sigma^2}\sum_x(x-\mu)^2 - \frac{(\mu-\mu_0)^2}{2\sigma_0^2} + \text{const}",
            ),
            step(
                T(
                    "求导并令其为 0。峰就是均值，所以 MAP 与贝叶斯估计相同。",
                    "Set its derivative to 0. The peak is the mean, so MAP and the Bayesian estimate agree.",
                ),
                rf"\mu_n = \frac{{n\sigma_0^2\,\bar x + \sigma^2\mu_0}}{{n\sigma_0^2 + \sigma^2}} = {tex_frac(top, bottom)} = {tex_digits(mean, digits)}",
                r"\sigma_n^2 = \frac{\sigma_0^2\sigma^2}{n\sigma_0^2 + \sigma^2} = "
                + tex_frac(rf"{s0}\times {s}", bottom)
                + f" = {tex_digits(deviation**2)}",
            ),
        ]

    figure = _densities("μ", [curve(centre, width), curve(fit.mean, sigma / fit.n**0.5), curve(mean, deviation)])
    spread_words = T(f"后验的标准差是 {num(deviation, 4)}。", f"The posterior’s deviation is {num(deviation, 4)}.")
    return Result(figure, sentences(_estimates(fit.mean, mean, mean), spread_words), working)
