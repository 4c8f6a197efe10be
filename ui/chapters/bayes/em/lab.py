"""The lab `em`: guessing what is hidden and re-estimating, in turn."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view
from ui.kit.core.run import current

from .coins_view import coins
from .mixture_view import mixture

DERIVATION = (
    step(
        prose(
            r"隐变量 $\mathbf Z$ 看不见，只能最大化边际似然；对数里有求和，没有闭式解。",
            r"$\mathbf Z$ is hidden, so we maximise the marginal likelihood. A sum inside the log bars a closed form.",
        ),
        r"LL(\Theta\mid\mathbf X) = \ln\sum_{\mathbf Z}P(\mathbf X,\mathbf Z\mid\Theta)",
        eq="7.35",
    ),
    step(
        prose(
            "对任意分布 $q$，Jensen 不等式给出一个下界。",
            "For any distribution $q$, Jensen’s inequality gives a lower bound.",
        ),
        r"LL(\Theta\mid\mathbf X) \ge \sum_{\mathbf Z}q(\mathbf Z)\ln\frac{P(\mathbf X,\mathbf Z\mid\Theta)}{q(\mathbf Z)}"
        r" = B(q,\Theta)",
    ),
    step(
        prose(
            r"E 步：取 $q^t=P(\mathbf Z\mid\mathbf X,\Theta^t)$，下界在 $\Theta^t$ 处取等号；其中与 $\Theta$ 有关的部分就是 $Q$。",
            r"E step: with $q^t=P(\mathbf Z\mid\mathbf X,\Theta^t)$ the bound is tight at $\Theta^t$. Its part that "
            r"depends on $\Theta$ is $Q$.",
        ),
        r"Q(\Theta\mid\Theta^t) = \mathbb E_{\mathbf Z\mid\mathbf X,\Theta^t}LL(\Theta\mid\mathbf X,\mathbf Z)",
        eq="7.36",
    ),
    step(
        T("M 步：把下界推到最高。", "M step: push the bound as high as it goes."),
        r"\Theta^{t+1} = \arg\max_\Theta Q(\Theta\mid\Theta^t)",
        eq="7.37",
    ),
    step(
        T("所以似然不会下降。", "So the likelihood never falls."),
        r"LL(\Theta^{t+1}\mid\mathbf X) \ge B(q^t,\Theta^{t+1}) \ge B(q^t,\Theta^t) = LL(\Theta^t\mid\mathbf X)",
    ),
)


@lab(
    "em",
    T("EM 算法", "EM"),
    T("不知道样本来自谁，还能估计参数吗？", "Can we estimate parameters without knowing who made each sample?"),
    equations="7.34–7.37",
    terms=[
        T("EM 算法", "expectation-maximisation"),
        Term("隐变量", "latent variable", {"panel": "idea"}),
        Term("高斯混合", "Gaussian mixture", {"view": "mixture"}, passing=True),
    ],
    presets=[
        Preset(
            T("起点相同，两枚硬币永远分不开", "From equal starts the coins never part"),
            {"biases": "0.5, 0.5", "step": "last"},
        ),
        Preset(
            T("高斯混合：不看标记也能找到四团", "A mixture finds four blobs without labels"),
            {"view": "mixture", "step": "last"},
        ),
        Preset(
            T("换个起点，停在较差的局部最优", "Another start, a poorer local optimum"),
            {"view": "mixture", "seed": 41, "step": "last"},
        ),
    ],
    idea=prose(
        r"知道每个样本来自谁，数一数就能估计参数；知道参数，又能推断每个样本来自谁。两样都不知道，就先猜参数，再轮流做："
        "\n"
        r"E 步算出隐变量的后验分布（式 7.36），M 步把样本按这个比例分给各方，重新做极大似然估计（式 7.37）。"
        r"每一轮似然都不会下降，但停在哪个局部最优取决于起点。",
        "If we knew who made each sample, counting would give the parameters. If we knew the parameters, we could "
        "infer who made each sample. Knowing neither, guess the parameters and take turns.\n"
        "The E step finds the posterior of the latent variable (eq. 7.36). The M step shares out each sample in "
        "those proportions and redoes maximum likelihood (eq. 7.37). The likelihood never falls, but which local "
        "optimum it reaches depends on the start.",
    ),
    derivation=DERIVATION,
)
def em() -> Result:
    views = {"coins": T("两枚硬币", "Two coins"), "mixture": T("高斯混合", "Gaussian mixture")}
    shown = view(views, "coins" if current.get().own is None else "mixture")
    return coins() if shown == "coins" else mixture()
