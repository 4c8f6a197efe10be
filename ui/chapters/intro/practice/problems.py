"""Calculations of chapter 1."""

import math
from random import Random

from ui.kit import T, listed
from ui.kit.quiz.problem import Ask, Link, Problem, commas, topic


@topic("hypotheses", T("假设空间的大小", "Size of a hypothesis space"))
def hypotheses(dice: Random) -> Problem:
    counts = [dice.randint(2, 5) for _ in range(dice.randint(3, 4))]
    wild = math.prod(count + 1 for count in counts)
    no_wildcard = T(
        "每个属性还可以取通配符 *，取值数要加 1。", "Each attribute can also be the wildcard *, so add 1 to its count."
    )
    slips = [
        (wild, T("漏了空假设 ∅，最后还要加 1。", "The empty hypothesis ∅ is left out: add 1 at the end.")),
        (math.prod(counts) + 1, no_wildcard),
        (math.prod(counts), no_wildcard),
    ]
    return Problem(
        T(
            f"样本有 {len(counts)} 个属性，分别有 {listed(counts)} 种取值。假设是各属性取值的合取式，可用通配符 *。假设空间有多大？",
            f"Samples have {len(counts)} attributes, with {listed(counts)} values. A hypothesis is a conjunction of "
            "values, and may use the wildcard *. How large is the hypothesis space?",
        ),
        [Ask(T("假设的个数", "Hypotheses"), wild + 1, slips, exact=True)],
        Link("intro", "version-space", {"view": "size", "counts": commas(counts)}),
    )
