"""The lab `arena`: every classifier on the same table."""

from functools import partial

import numpy as np

from ui.kit import (
    Notice,
    Preset,
    Result,
    Sheet,
    Step,
    T,
    Term,
    Text,
    bold,
    choices,
    draft,
    int_slider,
    lab,
    learners,
    listed,
    more,
    note_encoding,
    points,
    prose,
    quoted,
    samples,
    seed_slider,
    step,
    view,
)
from ui.kit.core.numbers import num, percent
from ui.kit.core.run import grouped
from ui.kit.learners import Learner
from ui.kit.learners.yardsticks import MAJORITY

from ..common.recipes import on_plan
from ..common.trials import Plan, Trial, trial
from .views import boundaries_figure, by_accuracy, each_learner, roc_view, scores_figure

PAINTING = 2  # What a learner's regions cost, in fits.


@lab(
    "arena",
    T("擂台", "Arena"),
    T("在这张表上，哪个分类器最好？", "Which classifier does best on this table?"),
    terms=[
        Term("模型选择", "model selection", {"panel": "idea"}),
        Term("决策边界", "decision boundary", {"panel": "idea"}),
    ],
    presets=[
        Preset(T("同心圆难倒了线性模型", "Circles defeat the linear models"), {"example": "circles"}),
        Preset(
            T("边界是直的，简单模型就够了", "On a straight boundary, simple is enough"),
            {"example": "overlapping", "view": "scores"},
        ),
        Preset(
            T("异或：树桩和瞎猜差不多", "On XOR a stump is little better than a guess"),
            {"example": "xor", "view": "roc"},
        ),
        Preset(
            T("两种 SVM、BP 网络与 C4.5", "Two SVMs, a BP network and C4.5"),
            {"example": "iris", "view": "scores", "learners": "c45-tree,mlp,linear-svm,gaussian-svm"},
            ("习题6.3",),
            tried=False,
        ),
    ],
    idea=prose(
        "每种学习器都有自己的归纳偏好：线性模型画直线，决策树画与坐标轴平行的折线，核方法和神经网络画曲线。"
        "哪种决策边界最好，取决于数据，所以模型选择要靠比较。\n"
        "所有学习器使用同样的各折和各自的默认参数，没有调参。领先不到一个标准差时，别急着下结论，"
        "去“比较检验”里查一查；从很多个里挑出的最高分，本身也偏乐观。",
        "Each learner has its own inductive bias: linear models draw lines, trees draw steps along the axes, and "
        "kernels and networks draw curves. Which decision boundary is best depends on the data, so model selection "
        "compares the classifiers.\n"
        "All use the same folds and their default settings, with no tuning. Distrust a lead of less than a "
        "standard deviation, and check it under “Tests”. The best of many scores is itself a little optimistic.",
    ),
)
def arena() -> Result:
    shown = view(
        {
            "boundaries": T("分类边界", "Boundaries"),
            "scores": T("交叉验证精度", "Scores"),
            "roc": T("ROC 曲线", "ROC curves"),
        }
    )
    if shown == "boundaries":
        data = points("moons", "classes", max_rows=200, standardise=True, editable=False)
        rows = data.as_samples()
    else:
        rows = samples("moons", "two" if shown == "roc" else "classes", max_rows=300, standardise=True)
        note_encoding(rows)
    offered = learners.offered()
    usual = list(offered)[:9]  # Chapters 3–7, three by three. Later ones are a click away.
    entered = choices(
        "learners", T("学习器", "Learners"), {id: learner.title for id, learner in offered.items()}, usual
    )
    k = int_slider("k", T("折数 k", "Folds k"), 2, min(len(rows), 10), min(len(rows), 5))
    with more():
        seed = seed_slider()
    if not entered:
        raise Notice(T("请至少选一个学习器。", "Choose at least one learner."))
    field = []
    for learner in map(offered.__getitem__, entered):
        with more(), grouped(learner.title):
            field.append(learners.tuned(learner, learner.id))
    rows, field, k = learners.afford(rows, field, k, fits=lambda k: k + PAINTING * (shown == "boundaries"))
    plan = Plan("k-fold", draft(k, 2, "mlp.epochs"), seed=seed)
    trials = each_learner(field, lambda learner: trial(learner, rows, plan, shown == "roc"))
    if shown == "roc":
        return roc_view(rows, trials)
    best = min(trials, key=lambda learner: trials[learner].error)
    baseline = 1 - trial(MAJORITY, rows, plan).error
    if shown == "boundaries":
        figure = boundaries_figure(data.take(np.isin(data.ids, rows.ids)), trials)
    else:
        figure = scores_figure(trials, baseline)
    return Result(
        figure, _summary(trials, baseline), partial(_working, trials), partial(on_plan, best, rows, plan, trials[best])
    )


def _summary(trials: dict[Learner, Trial], baseline: float) -> T:
    (first, top), *rest = by_accuracy(trials)
    close = [learner.title for learner, scores in rest if top.mean() - scores.mean() <= top.std(ddof=1) + 1e-12]
    rivals = (
        T(f"；相差不到一个标准差的有：{listed(close, 3)}", f"; within a standard deviation of it: {listed(close, 3)}")
        if close
        else ""
    )
    return T(
        f"精度最高的是{quoted(bold(first.title))}，为 {bold(percent(top.mean()))}{rivals}。总猜多数类是 {percent(baseline)}。",
        f"{bold(first.title)} leads with {bold(percent(top.mean()))}{rivals}. Always guessing the majority gets {percent(baseline)}.",
    )


def _working(trials: dict[Learner, Trial]) -> list[Step]:
    rows = [
        [learner.title, *map(num, (*scores, scores.mean(), scores.std(ddof=1)))]
        for learner, scores in by_accuracy(trials)
    ]
    columns: list[Text] = ["", *map(str, range(1, len(rows[0]) - 2)), T("平均", "Mean"), T("标准差", "S.d.")]
    text = T(
        "分层分折，所有学习器用同样的各折。表中是每一折的精度。",
        "All learners get the same stratified folds. These are the accuracies on each.",
    )
    return [step(text, table=Sheet(columns, rows, marked=(0,)), eq="2.5")]
