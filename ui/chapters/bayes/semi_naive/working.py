"""The probabilities of SPODE, TAN and AODE for one sample, worked out."""

from dataclasses import dataclass

import numpy as np

from algorithms.bayes.semi_naive import AODE, TAN, Factor, OneDependent, log_product
from algorithms.core.base import Array
from ui.kit import Sheet, Step, T, counted, prose, quoted, step
from ui.kit.core.numbers import num, tex_frac, tex_num, tex_sum, tex_text
from ui.kit.core.text import shortened
from ui.kit.inputs.typed_sample import Cell, cell_text

from ..common.scores import Classes, from_log, ratio, tex_estimate, tex_from_log

MOST_LINES = 90


@dataclass(frozen=True)
class Case:
    """A model's products for one sample. `x` is the sample encoded."""

    model: OneDependent
    names: list[str]
    classes: Classes
    sample: list[Cell]
    x: Array
    products: list[list[Factor]]

    @property
    def logs(self) -> Array:
        """(products, classes)."""
        return np.array([log_product(product) for product in self.products])

    @property
    def log_scores(self) -> Array:
        return np.logaddexp.reduce(self.logs)

    @property
    def super_parents(self) -> list[int]:
        return [product[0].parent for product in self.products if product[0].parent is not None]

    def label(self, j: int) -> str:
        value = shortened(cell_text(self.sample[j]), 10)
        relation = {"≤": "", ">": "", "(": "∈"}.get(value[:1], "=")
        return f"{shortened(self.names[j], 8)}{relation}{value}"

    def tex(self, factor: Factor, c: int) -> str:
        given = self.classes.tex(c) + ("" if factor.parent is None else rf",\ {tex_text(self.label(factor.parent))}")
        return f"P({given})" if factor.child is None else rf"P({tex_text(self.label(factor.child))}\mid {given})"


def parents_sheet(case: Case, model: AODE) -> Sheet:
    """Each candidate super-parent's support and term, for the two likeliest classes."""
    shown = [c for c in case.classes.order if c in case.classes.ranked(case.log_scores)[:2]]
    terms = dict(zip(case.super_parents, case.logs))
    rows = [
        [case.label(j), count, *(from_log(terms[j][c]) if j in terms else "—" for c in shown)]
        for j, count in enumerate(model.support(case.x))
    ]
    total = T("求和", "sum") if terms else T("朴素贝叶斯", "naive Bayes")
    rows.append([total, "", *(from_log(case.log_scores[c]) for c in shown)])
    columns = [T("超父", "Super-parent"), T("样本数", "Rows"), *(case.classes.short(c) for c in shown)]
    return Sheet(columns, rows, marked=[len(rows) - 1], width=1.1)


def semi_naive_working(case: Case) -> list[Step]:
    classes, model, steps = case.classes, case.model, []
    if isinstance(model, TAN):
        steps += [_information(case, model), _tree(case, model)]
    if isinstance(model, AODE):
        text = T(
            f"取值在至少 m′ = {model.min_count} 个样本中出现的属性，才能当超父。",
            f"An attribute is a super-parent only if its value occurs in at least m′ = {counted(model.min_count, 'row')}.",
        )
        steps.append(step(text, table=parents_sheet(case, model), eq="7.23"))
    steps.append(_formulas(case))
    lines = 0
    for product, logs in zip(case.products, case.logs):
        lines += len(product) * len(classes.names)
        steps.append(_product(case, product, logs, in_full=lines <= MOST_LINES or product is case.products[0]))
    if len(case.products) > 1:
        sums = (
            rf"{classes.tex(c)}:\quad {tex_sum([tex_from_log(term) for term in case.logs[:, c]], 8)}"
            f" = {tex_from_log(case.log_scores[c])}"
            for c in classes.order
        )
        steps.append(step(T("把各超父的结果相加。", "Add up the super-parents’ results."), *sums, eq="7.23"))
    posterior = classes.posterior_step(case.log_scores, total=r"\textstyle\sum")
    return [*steps, posterior, classes.decision_step(case.log_scores)]


def _formulas(case: Case) -> Step:
    conditional = r"P(x_j\mid c,x_i) = \frac{|D_{c,x_i,x_j}|+1}{|D_{c,x_i}|+N_j}"
    if case.super_parents:
        text = prose(
            "以 $x_i$ 为超父，各概率都做拉普拉斯修正；$N$ 是类别数，$N_i$ 是属性的取值个数。"
            "$j=i$ 的一项恒为 1，不必估计。",
            "With $x_i$ as super-parent, every estimate is corrected; there are $N$ classes and $N_i$ values. "
            "The factor for $j=i$ is 1, and needs no estimate.",
        )
        joint = r"P(c,x_i) = \frac{|D_{c,x_i}|+1}{|D|+N\times N_i}"
        return step(text, r"P(c,x_i)\prod_{j\ne i}P(x_j\mid c,x_i)", rf"{joint},\qquad {conditional}", eq="7.24, 7.25")
    text = T(
        "各概率都做拉普拉斯修正；没有父属性（或其取值未知）的属性只依赖类别，同朴素贝叶斯。",
        "Every estimate is corrected. An attribute with no parent, or an unknown one, depends on the class alone.",
    )
    return step(text, r"P(c)\prod_j P(x_j\mid c,pa_j)", conditional, eq="7.21")


def _product(case: Case, product: list[Factor], logs: Array, *, in_full: bool) -> Step:
    lines = []
    for c in case.classes.order:
        if in_full:
            lines += [f"{case.tex(factor, c)} = {tex_estimate(factor.frequency, c)}" for factor in product]
        fractions = tex_sum([tex_frac(*ratio(factor.frequency, c)) for factor in product], 12, r"\times")
        lines.append(rf"{case.classes.tex(c)}:\quad {fractions} = {tex_from_log(logs[c])}")
    if (parent := product[0].parent) is None:
        return step(T("逐项估计，再连乘。", "Estimate each factor, and multiply."), *lines)
    label = quoted(case.label(parent))
    return step(T(f"以{label}为超父。", f"With {label} as super-parent."), *lines)


def _information(case: Case, model: TAN) -> Step:
    i, j = divmod(int(model.information_.argmax()) or 1, len(case.names))
    counts = model.information_terms(i, j)
    terms = [
        tex_frac(n, counts[0].sum())
        + r"\log_2"
        + tex_frac(f"{n}/{in_class}", rf"{with_i}/{in_class}\times {with_j}/{in_class}")
        for n, in_class, with_i, with_j in counts.T
    ]
    pair = r",\ ".join(tex_text(shortened(case.names[k], 8)) for k in (i, j))
    return step(
        T(
            "用不加修正的频率求每两个属性的条件互信息，每种出现过的组合一项。以最强的一对为例。"
            "这里按标准定义以 P(xᵢ, xⱼ, c) 加权；书中印的权重是 P(xᵢ, xⱼ | c)，少乘了 P(c)。",
            "Find each pair’s conditional mutual information from uncorrected frequencies, with a term for each "
            "combination that occurs. Take the strongest pair. The weight is P(xᵢ, xⱼ, c), by the usual definition; "
            "the book prints P(xᵢ, xⱼ | c), without the factor P(c).",
        ),
        r"I(x_i,x_j\mid y) = \sum_{x_i,x_j,c} P(x_i,x_j,c)\log_2\frac{P(x_i,x_j\mid c)}{P(x_i\mid c)\,P(x_j\mid c)}",
        rf"I({pair}\mid y) = {tex_sum(terms, 4)} = {tex_num(model.information_[i, j], 4)}",
        eq="7.22",
    )


def _tree(case: Case, model: TAN) -> Step:
    edges = [
        [case.names[parent], case.names[child], num(model.information_[parent, child], 4)]
        for child, parent in enumerate(model.parents_)
        if parent is not None
    ]
    root = quoted(case.names[model.root])
    return step(
        T(
            f"以条件互信息为权重，求最大带权生成树，再从根{root}向外给边定向。",
            f"Find the spanning tree with the most conditional mutual information, and direct it away from {root}.",
        ),
        table=Sheet([T("父属性", "Parent"), T("子属性", "Child"), "I"], edges),
    )
