"""Variable elimination, a variable at a time."""

import math
import re
import unicodedata
from dataclasses import replace
from functools import partial

from algorithms.core.factors import Elimination, Factor, eliminate
from algorithms.graphical.fields import links_within
from ui.kit import Notice, Result, Step, T, bold, listed, quoted, step, stepper, sub, text_box
from ui.kit.core.numbers import num, tex_sum, tex_text
from ui.kit.draw.factors import factor_sheet
from ui.kit.draw.graph import Edge
from ui.kit.draw.theme import FAINT, INK, RED

from .model import FIGURE_14_7, Question, term, typed_question


def elimination_view() -> Result:
    question = typed_question(FIGURE_14_7, "{last}")
    graph, values = question.graph, question.graph.values
    label = T("消去的次序（留空则先消代价小的）", "Order (empty: cheapest first)")
    order = re.findall(r"\w+", unicodedata.normalize("NFKC", text_box("order", label, per=str(sorted(graph.sizes)))))
    hidden = [x for x in graph.sizes if x not in question.roles]
    if wrong := [x for x in order if x not in hidden]:
        raise Notice(
            T(
                f"不能消去{quoted(wrong[0])}。次序里只能写查询之外的结点：{listed(hidden, 12)}。",
                f"{quoted(wrong[0])} cannot be eliminated. The order takes nodes outside the query: {listed(hidden, 12)}.",
            )
        )
    part, steps = question.field.summed(list(question.asked), question.evidence, order)
    answer = part.normalised()
    t = stepper(len(steps) + 2, fps=0.7, per="elimination")
    done, finished = steps[:t], t > len(steps)
    gone = {each.variable for each in done}
    typed = set(map(frozenset, graph.links))
    added = [link for link in links_within(each.message for each in done) if frozenset(link) not in typed]
    edges = [Edge(*link, color=FAINT if gone & set(link) else INK, directed=False) for link in graph.links]
    edges += [
        Edge(
            *link,
            color=RED,
            dash="dash",
            bend=(0.06, 0.02),
            directed=False,
            name=T("消去后新添的边", "added by elimination"),
        )
        for link in added
    ]
    shown = [
        question.figure(T("变量消去", "Variable elimination"), edges, question.roles | dict.fromkeys(gone, "summed"))
    ]
    widest = max((each.message.table.size * graph.sizes[each.variable] for each in steps), default=part.table.size)
    result, whole = bold(num(answer.table[question.cell], 4)), math.prod(graph.sizes.values())
    if finished:
        sheet = factor_sheet(answer, values, "P", T("结果", "The answer"))
        words = T(
            f"{question.name} = {result}。消去时最大的一张表有 {bold(widest)} 格，而联合分布有 {whole:,} 格。",
            f"{question.name} = {result}. The largest table on the way has {bold(widest)} cells, where the joint has {whole:,}.",
        )
    elif done:
        x, _, message = done[-1]
        sheet, about = (
            factor_sheet(message, values, "m", sub("m", t)),
            listed(message.variables) if message.variables else "∅",
        )
        words = T(
            f"把含 {x} 的因子相乘，对 {x} 求和，得到只关于 {about} 的新因子。",
            f"Multiply the factors that hold {x}, and sum it out. The new factor is over {about}.",
        )
    else:
        first = question.field.factors[0]
        sheet = factor_sheet(first, values, "ψ", T("第一个势函数", "The first potential"))
        words = T(
            f"开始时有 {len(question.potentials)} 个因子。",
            f"The factors at the start number {len(question.potentials)}.",
        )
    working = partial(_working, question, done, part if finished else None)
    return Result(
        [*shown, replace(sheet, width=0.5)],
        words,
        working,
        partial(question.snippet, answer.table[question.cell], eliminate),
    )


def _working(question: Question, done: list[Elimination], part: Factor | None) -> list[Step]:
    values, numbers = question.graph.values, {each.message: t for t, each in enumerate(done, 1)}

    def named(factor: Factor) -> str:
        return term(f"m_{{{numbers[factor]}}}" if factor in numbers else r"\psi", factor.variables)

    factors = [factor.given(question.evidence) for factor in question.field.factors]
    reason = T(
        "代入证据后的各个因子。乘法对加法有分配律，每次求和只涉及含那个变量的因子。",
        "The factors, with the evidence put in. Products distribute over sums, so each sum needs only those that hold its variable.",
    )
    steps = [step(reason, r"P\propto " + tex_sum(list(map(named, factors)), 10, r"\,"))]
    for x, used, message in done:
        formula = rf"{named(message)} = \sum_{{{tex_text(x)}}}" + tex_sum(list(map(named, used)), 8, r"\,")
        steps.append(step(T(f"消去 {x}。", f"Sum out {x}."), formula, table=factor_sheet(message, values, "m")))
    if part is not None:
        reason = T("把余下的因子相乘，再规范化。", "Multiply the factors that are left, and normalise.")
        steps.append(step(reason, question.share(part), table=factor_sheet(part, values, "Π")))
    return steps
