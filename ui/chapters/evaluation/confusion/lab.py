"""The lab `confusion`: from counts to precision, recall and their averages."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from algorithms.evaluation.metrics import Confusion, macro_average, micro_average, one_against_rest
from ui.kit import (
    Figure,
    Preset,
    Result,
    Snippet,
    Step,
    T,
    Term,
    Text,
    bold,
    choice,
    lab,
    log_slider,
    prose,
    quoted,
    sentences,
    step,
    view,
)
from ui.kit.core.text import shortened
from ui.kit.draw.confusion import count, matrix_figure
from ui.kit.draw.theme import BLUE, GREEN, ORANGE

from ..common.measures import (
    NO_CALLS,
    NO_POSITIVES,
    Measure,
    averages_sheet,
    averages_working,
    measure_sheet,
    measure_steps,
    of_positives,
    overall,
    shown,
    why_no_macro,
)
from ..common.trials import origin
from .model import VERDICT_NAME, Counts, column_counts, learned_counts, typed_counts, typed_matrices
from .multilabel import typed_labels

ORIGINS = {"typed": T("手输", "Typed"), "column": T("一列", "Column"), "learner": T("学习器", "Learner")}
AVERAGED = {"several": T("手输多个二分类矩阵", "Several typed 2×2"), "labels": T("手输多标记", "Typed multi-label")}


@lab(
    "confusion",
    T("混淆矩阵", "Confusion matrix"),
    T("查准率和查全率各在数什么？", "What do precision and recall each count?"),
    equations="2.4–2.5, 2.8–2.19",
    equations_at={"2.12–2.17": {"view": "averages"}},
    terms=[
        T("混淆矩阵", "confusion matrix"),
        T("错误率", "error rate"),
        T("精度", "accuracy"),
        T("查准率", "precision"),
        T("查全率", "recall"),
        T("F1 度量", "F1 score"),
        Term("宏平均", "macro average", {"view": "averages"}),
        Term("微平均", "micro average", {"view": "averages"}),
        Term("多标记", "multi-label", {"view": "averages", "from": "labels"}),
        Term("汉明损失", "Hamming loss", {"view": "averages", "from": "labels"}),
        T("真正例率（TPR）", "true positive rate (TPR)"),
        T("假正例率（FPR）", "false positive rate (FPR)"),
    ],
    presets=[
        Preset(
            T("全判为反例，精度也有 95%", "Never say yes, and be 95% accurate"), {"from": "typed", "counts": "0,5;0,95"}
        ),
        Preset(T("β > 1 更看重查全率", "β > 1 leans towards recall"), {"from": "typed", "beta": 3}),
        Preset(
            T("小类拉低的主要是宏平均", "Small classes drag macro down most"),
            {"view": "averages", "from": "typed", "counts": "90,1,1;6,3,1;4,1,1"},
        ),
        Preset(
            T("多标记的宏平均与微平均", "Multi-label macro and micro averages"), {"view": "averages", "from": "labels"}
        ),
        Preset(T("分类结果的混淆矩阵", "The confusion matrix"), {"from": "typed"}, ("表2.1",), tried=False),
    ],
    idea=prose(
        r"查准率 $P$ 问“挑出来的瓜里有多少是好瓜”，分母是矩阵的一列；查全率 $R$ 问“好瓜里有多少被挑了出来”，分母是一行。"
        r"$F1$ 是两者的调和平均，$F_\beta$ 在 $\beta>1$ 时偏重查全率。"
        "\n"
        "有多个混淆矩阵时，宏平均先算度量再平均，每个矩阵同等重要；微平均先平均计数，样本多的说了算。",
        r"Precision $P$ asks how many of the melons picked are good: it divides by a column of the matrix. Recall $R$ "
        r"asks how many of the good ones were picked: it divides by a row. $F1$ is their harmonic mean, and "
        r"$F_\beta$ with $\beta>1$ favours recall."
        "\n"
        "Over several matrices, the macro average measures first and then averages, so each matrix counts alike. "
        "The micro average pools the counts first, so the large ones decide.",
    ),
)
def confusion() -> Result:
    averaging = (
        view({"measures": T("各项度量", "Measures"), "averages": T("宏平均与微平均", "Macro and micro")}) == "averages"
    )
    taken = origin({**ORIGINS, **AVERAGED} if averaging else ORIGINS, VERDICT_NAME)
    if taken == "labels":
        labels = typed_labels()
        result = _averages(labels.names, labels.parts)
        return Result(
            result.figures,
            sentences(result.sentence, labels.remark),
            lambda: [*averages_working(labels.names, labels.parts), *labels.working()],
        )
    if taken == "several":
        return _averages(*typed_matrices())
    counts = {"typed": typed_counts, "column": column_counts, "learner": learned_counts}[taken]()
    parts = one_against_rest(counts.matrix)
    return _averages(counts.names, parts, counts.code) if averaging else _measures(counts, parts)


def _measures(counts: Counts, parts: list[Confusion]) -> Result:
    matrix, k = counts.matrix, 0
    if len(matrix) > 2:
        k = (
            choice(
                "class",
                T("以哪一类为正例", "Positive class"),
                dict(enumerate(counts.names, 1)),
                counts.featured + 1,
                titled=False,
            )
            - 1
        )
    c, name = parts[k], quoted(shortened(counts.names[k], 12))
    beta = log_slider("beta", T("Fβ 的 β", "β of Fβ"), 0.1, 10, 2, titled=False)
    measures = [*overall(np.trace(matrix), matrix.sum()), *of_positives(c, beta)]
    called, actual, tp = count(c.tp + c.fp), count(c.tp + c.fn), count(c.tp)
    P, R = bold(f"P = {shown(c.precision)}"), bold(f"R = {shown(c.recall)}")
    sentence = sentences(
        T(f"{NO_CALLS}，{bold('P 是 0/0，无定义')}。", f"{bold('P is 0/0, undefined')}: {NO_CALLS}.")
        if math.isnan(c.precision)
        else T(
            f"判为{name}的 {called} 个里有 {tp} 个判对，{P}。", f"Of the {called} called {name}, {tp} are right: {P}."
        ),
        T(f"{NO_POSITIVES}，{bold('R 是 0/0，无定义')}。", f"{bold('R is 0/0, undefined')}: {NO_POSITIVES}.")
        if math.isnan(c.recall)
        else T(
            f"真实的 {actual} 个{name}里找到了 {tp} 个，{R}。",
            f"Of the {actual} that really are {name}, {tp} are found: {R}.",
        ),
    )
    sheet = measure_sheet(T(f"性能度量（正类是{name}）", f"Measures, with {name} as the positive class"), measures)
    figure = matrix_figure(T("混淆矩阵", "Confusion matrix"), matrix, counts.names)
    return Result([figure, sheet], sentence, partial(_working, name, c, measures), counts.code)


def _working(name: Text, c: Confusion, measures: list[Measure]) -> list[Step]:
    cells = r",\quad ".join(
        f"{label} = {value:.10g}" for label, value in zip(("TP", "FN", "FP", "TN"), (c.tp, c.fn, c.fp, c.tn))
    )
    text = T(
        f"以{name}为正类，其余为反类，数出四种情形。",
        f"Take {name} as positive and the rest as negative, and count the four cases.",
    )
    return [step(text, cells), *measure_steps(measures)]


def _averages(names: Sequence[Text], parts: list[Confusion], code: Callable[[], Snippet] | None = None) -> Result:
    macro, micro = macro_average(parts), micro_average(parts)
    figure = Figure(
        T("各自的 P、R、F1 与两种平均", "P, R and F1, one by one and averaged"), "", T("度量值", "Value"), width=0.85
    )
    # Zero-width spaces keep apart names that shorten alike.
    labels: list[Text] = [
        *(shortened(name, 5) + "\u200b" * i for i, name in enumerate(names)),
        T("宏平均", "macro"),
        T("微平均", "micro"),
    ]
    for measure, name, color, pattern in (
        ("precision", "P", BLUE, ""),
        ("recall", "R", ORANGE, "/"),
        ("f1", "F1", GREEN, "."),
    ):
        figure.bars(labels, [getattr(c, measure) for c in (*parts, macro, micro)], name, color)
        figure.traces[-1]["marker"]["pattern"] = dict(shape=pattern, size=6, fillmode="overlay", solidity=0.2)
    figure.axes(y=dict(range=[0, 1.02])).rule(x=len(parts) - 0.5)
    by_book, pooled, mean = bold(shown(macro.f1)), bold(shown(micro.f1)), shown(macro.mean_f1)
    sentence = why_no_macro(names, parts) or T(
        f"按式 2.14，macro-F1 = {by_book}；scikit-learn 取各 F1 的平均，得 {mean}。micro-F1 = {pooled}。",
        f"By eq. 2.14, macro-F1 = {by_book}; scikit-learn takes the mean of the F1s, {mean}. Micro-F1 = {pooled}.",
    )
    return Result([figure, averages_sheet(names, parts)], sentence, partial(averages_working, names, parts), code)
