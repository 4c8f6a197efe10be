"""The lab `forest`: Bagging beside a random forest."""

from functools import partial

import numpy as np

from algorithms.ensembles.bagging import default_k
from datasets.samples import Samples
from ui.kit import (
    Cost,
    Preset,
    Result,
    T,
    Term,
    affordable,
    bold,
    choice,
    counted,
    draft,
    int_slider,
    lab,
    more,
    note,
    points,
    prose,
    quoted,
    samples,
    seed_slider,
    sentences,
    source,
    step,
    times_affordable,
    view,
)
from ui.kit.core.numbers import percent
from ui.kit.core.text import shortened
from ui.kit.data.validation import validation_split

from ..common.examples import HALF_USEFUL
from ..common.growing import affordable_size
from .figures import error_figure, importance_figure, k_figure, trees_figure
from .model import BASES, bagging_of, forest_of, k_values, single_error
from .working import code, importance_working, oob_working

DERIVATION = [
    step(
        T(
            "一次抽样没抽到某个样本的概率是 1 − 1/m。独立地抽 m 次都没抽到，它就在包外。",
            "One draw misses a sample with chance 1 − 1/m. It is out of the bag if all m independent draws miss it.",
        ),
        r"\left(1-\frac1m\right)^m\to\frac1e\approx0.368",
        eq="2.1",
    ),
    step(
        T(
            "设每个个体的方差是 σ²，两两的相关系数是 ρ。平均的方差里有 T 个方差项和 T(T − 1) 个协方差项。",
            "Let each member have variance σ², and each pair correlation ρ. Their mean’s variance has T variance terms "
            "and T(T − 1) covariance terms.",
        ),
        r"\mathrm{Var}\Big(\frac1T\sum_th_t\Big) = \frac{T\sigma^2 + T(T-1)\rho\sigma^2}{T^2} = \rho\sigma^2 + \frac{1-\rho}{T}\sigma^2",
    ),
    step(
        T(
            "多加个体只能消去第二项；随机选属性降低 ρ，压低第一项。平均的期望与单个个体相同，所以偏差不变。",
            "More members remove only the second term. Random attributes lower ρ, and so the first. The mean has one "
            "member’s expectation, so the bias stays.",
        ),
        r"\mathbb E\Big[\frac1T\sum_th_t\Big] = \mathbb E[h_1]",
    ),
]

MOST_TRIED, USUAL_SIZE, DRAFTED_SIZE = 50, 50, 10
BAGGING_COST = Cost(cells=16, per_class=0.3)  # This and the forests' costs are for the usual size.


@lab(
    "forest",
    T("Bagging 与随机森林", "Bagging and forests"),
    T("随机性怎样让一群树胜过一棵树？", "How does randomness make many trees better than one?"),
    equations="8.20–8.21",
    terms=[
        T("Bagging", "Bagging"),
        T("随机森林", "random forest"),
        Term("包外估计", "out-of-bag estimate", {"view": "errors"}),
        Term("属性重要性", "feature importance", {"view": "attributes"}),
        Term("稳定基学习器", "stable learner", {"base": "naive-bayes", "panel": "idea"}),
    ],
    presets=[
        Preset(
            T("树越多越稳，包外误差跟着测试误差", "More trees settle; out-of-bag tracks the test"),
            {"view": "errors", "n": 150},
        ),
        Preset(
            T("稳定的学习器，Bagging 没有收益", "Bagging a stable learner gains nothing"),
            {"view": "errors", "base": "naive-bayes"},
            ("习题8.6",),
        ),
        Preset(
            T("无用的属性重要性低，但不是 0", "Useless attributes score low, but not 0"),
            {"view": "attributes", "n": 100},
        ),
        Preset(
            T("西瓜 3.0α 上的 Bagging", "Bagging on watermelon 3.0α"),
            {"example": "watermelon_3_alpha", "n": 11},
            ("图8.5", "图8.6"),
            tried=False,
        ),
        Preset(
            T("树桩的 Bagging", "Bagged stumps"),
            {"example": "watermelon_3_alpha", "n": 11, "base": "stump"},
            ("习题8.5",),
            tried=False,
        ),
        Preset(T("集成规模的影响", "The effect of the ensemble’s size"), {"view": "errors"}, ("图8.7",), tried=False),
    ],
    idea=prose(
        "Bagging 让每个个体在各自的自助采样上训练，再投票。不剪枝的树换一批样本就大变样，投票把这些波动抵消掉，"
        "所以它主要降低方差；稳定基学习器没有多少波动可抵消。每个个体约有 36.8% 的样本没见过，"
        "正好用来估计泛化误差（式 8.20、8.21）。\n"
        r"随机森林再加一重扰动：每个结点只在随机抽出的 $k$ 个属性里挑，推荐 $k=\log_2d$。单棵树变差了，"
        "彼此却更不同，树多了以后往往胜过 Bagging。",
        "Bagging trains each member on its own bootstrap sample, and takes a vote. An unpruned tree changes a lot with "
        "its sample, and the vote cancels those swings: it mainly lowers variance. A stable learner has few to cancel. "
        "Each member misses about 36.8% of the samples, which can then test it (eq. 8.20, 8.21)."
        "\n"
        r"A random forest also makes each node choose among $k$ random attributes, usually $\log_2d$. Each tree gets "
        "worse, but they differ more, and with enough trees the forest often wins.",
    ),
    derivation=DERIVATION,
)
def forest() -> Result:
    shown = view(
        {
            "trees": T("单棵树与投票", "Trees and their vote"),
            "errors": T("包外估计", "Out-of-bag error"),
            "attributes": T("属性", "Attributes"),
        }
    )
    return {"trees": _trees_view, "errors": _errors_view, "attributes": _attributes_view}[shown]()


def _size() -> int:
    return int_slider("n", T("个体数 T", "Members T"), 1, 200, USUAL_SIZE)


def _tried(rows: Samples) -> int:
    if (d := len(rows.attributes)) == 1:
        return 1
    return int_slider("k", T("森林的候选属性数 k", "Forest’s attributes k"), 1, d, default_k(d), per=str(d))


def _base() -> str:
    return choice("base", T("Bagging 的基学习器", "Bagging’s learner"), {id: base.title for id, base in BASES.items()})


def _trees_view() -> Result:
    data = points("moons", "classes", max_rows=400, editable=False)
    n = affordable_size(rows := data.as_samples(), _size(), USUAL_SIZE, Cost(row=0.28, per_class=0.2))
    first = int_slider("member", T("查看第几个个体", "Member to show"), 1, max(n, 2), 1, titled=False)
    base, k, first = _base(), _tried(rows), min(first, n) - 1
    with more():
        seed = seed_slider()
    crowds = [bagging_of(rows, base, n, seed), forest_of(rows, k, n, seed)]
    note(
        T(
            "点越大，被抽到的次数越多；空心点在包外",
            "larger markers were drawn more often; hollow ones are out of the bag",
        )
    )
    out, (bag, wood) = int((crowds[0].counts[first] == 0).sum()), (bold(percent(crowd.oob[-1])) for crowd in crowds)
    summary = T(
        f"第 {first + 1} 个个体的采样漏掉了 {len(rows)} 个样本中的 {out} 个（{percent(out / len(rows))}）。"
        f"{n} 个个体投票的包外误差：Bagging {bag}，随机森林 {wood}。",
        f"Member {first + 1}’s sample leaves out {out} of the {len(rows)} rows ({percent(out / len(rows))}). With "
        f"{counted(n, 'member')}, the out-of-bag error is {bag} for Bagging and {wood} for the forest.",
    )
    return Result(
        trees_figure(data, crowds, first), summary, partial(oob_working, crowds, first), partial(code, crowds)
    )


def _errors_view() -> Result:
    chosen = source(HALF_USEFUL)
    rows = affordable(samples(chosen, max_rows=1000), BAGGING_COST)
    n, base, k = _size(), _base(), _tried(rows)
    bagging = Cost(column=7, cells=1, per_class=0.1) if base == "naive-bayes" else BAGGING_COST
    n = affordable_size(rows, n, USUAL_SIZE, bagging, _forests_cost({k}))
    n = draft(n, min(n, 2 * DRAFTED_SIZE), "share")
    split = validation_split(rows, chosen, needed=True)
    with more():
        seed = seed_slider()
    test, crowds = split.validation, [bagging_of(split.train, base, n, seed), forest_of(split.train, k, n, seed)]
    single, tests = single_error(split.train, test, base), [crowd.errors_on(test) for crowd in crowds]
    (bag, wood), (bag_oob, wood_oob) = (
        (bold(percent(e[-1])) for e in tests),
        (percent(crowd.oob[-1]) for crowd in crowds),
    )
    split_share = percent(crowds[0].dissent(test))
    summary = sentences(
        T(
            f"测试误差：单个{BASES[base].title} {percent(single)}，Bagging {bag}（包外 {bag_oob}），随机森林 {wood}（包外 {wood_oob}）。",
            f"Test error: {percent(single)} for Bagging’s learner alone, {bag} bagged (out-of-bag {bag_oob}), and {wood} "
            f"for the forest (out-of-bag {wood_oob}).",
        ),
        T(
            f"Bagging 的个体有 {split_share} 的预测与投票结果不同；这个比例越小，投票能纠正的就越少。",
            f"Bagging’s members differ from their vote {split_share} of the time; the less they differ, the less it can mend.",
        ),
    )
    return Result(error_figure(crowds, tests, single), summary, partial(oob_working, crowds, 0), partial(code, crowds))


def _forests_cost(ks: set[int]) -> Cost:
    return Cost(row=0.03, cells=0.01, per_class=0.2) * sum(ks)


def _attributes_view() -> Result:
    rows = samples(HALF_USEFUL, max_rows=600)
    n, k = _size(), _tried(rows)
    with more():
        seed = seed_slider()
    most = d = len(rows.attributes)
    if d > MOST_TRIED and times_affordable(rows, _forests_cost(k_values(d, d))) < 1:
        most = MOST_TRIED  # Cutting the rows instead would leave too few to rank so many attributes.
        note(T(f"计算量大，用来对比的 k 只到 {most}", f"to save time, the other values of k stop at {most}"))
    rows, ks = affordable(rows, _forests_cost(k_values(most, most))), {*k_values(d, most), k}
    n = affordable_size(rows, n, USUAL_SIZE, _forests_cost(ks))
    n = draft(n, min(n, DRAFTED_SIZE))
    forests = {each: forest_of(rows, each, n, seed) for each in sorted(ks)}
    importance, error = forests[k].importance, bold(percent(forests[k].oob[-1]))
    top = quoted(shortened(rows.names[int(np.argmax(importance))], 14))
    note(T("取值多的属性，重要性会偏高", "importance flatters attributes with many values"))
    summary = sentences(
        T(
            f"k = {k} 时包外误差是 {error}；k = d = {d} 就是 Bagging，为 {percent(forests[d].oob[-1])}。",
            f"With k = {k} the out-of-bag error is {error}. k = d = {d} is Bagging, with {percent(forests[d].oob[-1])}.",
        )
        if d in forests
        else T(f"k = {k} 时包外误差是 {error}。", f"With k = {k} the out-of-bag error is {error}."),
        T(
            f"最重要的属性是{top}，占 {percent(importance.max())}。",
            f"{top} matters most, with {percent(importance.max())}.",
        )
        if importance.any()
        else T("没有一棵树能作出划分。", "No tree could make a split."),
    )
    chosen = forests[k]
    figures = [k_figure(forests, k), importance_figure(rows, importance)]
    return Result(figures, summary, partial(importance_working, chosen, k), partial(code, [chosen]))
