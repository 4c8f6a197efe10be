"""The worked solutions of the lab `imbalance`."""

from collections.abc import Sequence

from algorithms.linear.imbalance import rescale
from ui.kit import Points, Step, T, sentences, step
from ui.kit.core.numbers import tex_frac, tex_num, tex_vector
from ui.kit.solution.scaling import scaling_steps
from ui.kit.solution.symbols import X

from .figures import counts_sheet
from .model import NAMES, Split, Trial


def rescaling_steps(positives: float, negatives: float, y: float | None = None) -> list[Step]:
    few, many = tex_num(positives), tex_num(negatives)
    steps = [
        step(
            T(
                "再缩放：预测几率高于训练集的观测几率，就判为正例。",
                "Rescaling calls a sample positive when its odds beat those seen in training.",
            ),
            rf"\frac{{y}}{{1 - y}} > \frac{{m^+}}{{m^-}} = {tex_frac(few, many)} \iff y > {tex_frac(few, f'{few} + {many}')}"
            f" = {tex_num(positives / (positives + negatives), 4)}",
            eq="3.47",
        )
    ]
    if y is None:
        return steps
    odds = tex_num(y / (1 - y) * negatives / positives, 4)
    return [
        *steps,
        step(
            T(
                "等价地，先调整几率，再照常与 1 比较。",
                "Equivalently, adjust the odds, and compare them with 1 as usual.",
            ),
            rf"\frac{{y'}}{{1 - y'}} = \frac{{y}}{{1 - y}}\times\frac{{m^-}}{{m^+}} = {tex_frac(tex_num(y), tex_num(1 - y))}\times {tex_frac(many, few)} = {odds}",
            f"y' = {tex_frac(odds, f'1 + {odds}')} = {tex_num(float(rescale(y, positives, negatives)), 4)}",
            eq="3.48",
        ),
    ]


def trials_working(split: Split, trials: Sequence[Trial]) -> list[Step]:
    few, many = split.sizes
    steps = [
        *(scaling_steps(split.train) if isinstance(split.train, Points) else ()),
        step(
            T(
                "把少数类当作正例。先分出测试集，之后只改动训练集。",
                "The minority is the positive class. Set the test rows aside first; only the training rows change.",
            ),
            rf"m^+ = {few}, \qquad m^- = {many}",
        ),
    ]
    for trial in trials:
        if trial.model.remedy == "rescale":
            steps += rescaling_steps(few, many)
        elif trial.model.remedy != "none":
            name = NAMES[trial.model.remedy]
            steps.append(
                step(sentences(T(f"{name}：", f"{name}:"), trial.action(split)), *_interpolation(split, trial))
            )
    first, name = trials[0].counts, NAMES[trials[0].model.remedy]
    return [
        *steps,
        step(
            T(f"在测试集上计数。以“{name}”为例：", f"Count on the test rows. For “{name}”:"),
            rf"R = \frac{{TP}}{{TP + FN}} = {tex_frac(first.tp, first.tp + first.fn)} = {tex_num(first.recall)}, \qquad "
            rf"P = \frac{{TP}}{{TP + FP}} = {tex_frac(first.tp, first.tp + first.fp)} = {tex_num(first.precision)}",
            rf"F1 = \frac{{2\,TP}}{{2\,TP + FP + FN}} = {tex_frac(2 * first.tp, 2 * first.tp + first.fp + first.fn)} = {tex_num(first.f1)}",
            table=counts_sheet(trials),
            eq="2.8–2.10",
        ),
    ]


def _interpolation(split: Split, trial: Trial) -> list[str]:
    if trial.model.remedy != "smote" or not len(trial.model.synthetic_.points):
        return []
    point, origin, neighbour, share = (values[0] for values in trial.model.synthetic_)
    a, b = (f"{X}_{{{split.train.ids[i]}}}" for i in (origin, neighbour))
    start, end = split.train.X[[origin, neighbour]]
    return [
        rf"{a} + u\,({b} - {a}) = {tex_vector(start)} + {tex_num(share)}\,{tex_vector(end - start)} = {tex_vector(point)}"
    ]
