"""Calculations of chapter 14."""

from random import Random

import numpy as np

from algorithms.core.base import Array
from algorithms.graphical import HMM, MarkovField
from ui.kit import Sheet, T, spell_grid, sub
from ui.kit.core.numbers import num
from ui.kit.quiz.problem import Ask, Link, Problem, topic

ROWS = T(
    "A 的第 i 行是从状态 i 出发的概率；到达 i 要用第 i 列。", "Row i of A leaves state i. Arriving there uses column i."
)
EMITTED = T("还要乘以这一步的观测概率。", "Multiply by this step’s emission too.")


def _model(dice: Random) -> tuple[HMM, list[int], Sheet, dict[str, object]]:
    """Two states and two symbols; three observations; and both as a table and as the lab's settings."""
    rows = np.array([[p, 10 - p] for p in dice.sample([2, 3, 4, 6, 7, 8], 5)]) / 10
    model, observed = HMM(rows[0], rows[1:3], rows[3:]), [dice.randrange(2) for _ in range(3)]
    table = np.column_stack([model.start, model.transition, model.emission])
    heads = ["", "π", *(f"A → {sub('s', j)}" for j in (1, 2)), *(f"B: {sub('o', k)}" for k in (1, 2))]
    settings = {"A": spell_grid(model.transition), "B": spell_grid(model.emission), "pi": spell_grid(rows[:1])}
    sheet = Sheet(heads, [[sub("s", i), *map(num, row)] for i, row in enumerate(table, 1)])
    return model, observed, sheet, {**settings, "observed": " ".join(str(k + 1) for k in observed)}


def _spelled(observed: list[int]) -> str:
    return ", ".join(sub("o", k + 1) for k in observed)


@topic("hmm-forward", T("前向算法", "The forward algorithm"))
def forward(dice: Random) -> Problem:
    model, x, sheet, settings = _model(dice)
    alpha, delta, b = np.exp(model.log_forward(x)), np.exp(model.trellis(x).delta), model.emission[0, x[1]]
    summed = T(
        "前向算法对各条来路求和；取最大的是 Viterbi。", "Forward adds up the ways in. Viterbi takes the largest."
    )
    slips = [(alpha[1, 0] / b, EMITTED), (alpha[0] @ model.transition[0] * b, ROWS), (delta[1, 0], summed)]
    return Problem(
        T(
            f"隐马尔可夫模型如下，观测到 {_spelled(x)}。用前向算法求这个序列的概率。",
            f"This hidden Markov model emits {_spelled(x)}. Find that sequence’s probability by the forward algorithm.",
        ),
        [
            Ask(f"{sub('α', 1)}(1)", alpha[0, 0], [(model.start[0], EMITTED)]),
            Ask(f"{sub('α', 2)}(1)", alpha[1, 0], slips),
            Ask("P(x)", alpha[-1].sum(), [(delta[-1].max(), summed)]),
        ],
        Link("graphical", "hmm", settings),
        sheet,
    )


@topic("hmm-viterbi", T("Viterbi 算法", "The Viterbi algorithm"))
def viterbi(dice: Random) -> Problem | None:
    model, x, sheet, settings = _model(dice)
    table, _, path = model.trellis(x)
    alpha, delta = np.exp(model.log_forward(x)), np.exp(table)
    ways: list[Array] = [delta[t - 1] * model.transition[:, path[t]] for t in (1, 2)]
    if any(np.ptp(rivals) < 0.002 for rivals in (*ways, delta[-1])):
        return None
    largest = T("Viterbi 只取最大的来路；求和的是前向算法。", "Viterbi takes the largest way in. Forward adds them up.")
    paths = [" ".join(sub("s", i + 1) for i in each) for each in np.ndindex(2, 2, 2)]
    return Problem(
        T(
            f"隐马尔可夫模型如下，观测到 {_spelled(x)}。求最可能的状态路径，以及它与观测的联合概率。",
            f"This hidden Markov model emits {_spelled(x)}. Find the likeliest path, and its joint probability with the observations.",
        ),
        [
            Ask(
                f"{sub('δ', 2)}(1)",
                delta[1, 0],
                [(alpha[1, 0], largest), (delta[1, 0] / model.emission[0, x[1]], EMITTED)],
            ),
            Ask("P*", delta[-1].max(), [(alpha[-1].sum(), largest), (alpha[-1].max(), largest)]),
            Ask(T("路径", "Path"), int(path @ [4, 2, 1]), options=paths),
        ],
        Link("graphical", "hmm", settings | {"method": "viterbi"}),
        sheet,
    )


@topic("field-marginal", T("随机场的边际概率", "A marginal of a Markov field"))
def marginal(dice: Random) -> Problem:
    ab, bc = (np.array(dice.sample(range(1, 7), 4)).reshape(2, 2) for _ in range(2))
    field = MarkovField({("a", "b"): ab, ("b", "c"): bc})
    message, Z = ab.sum(axis=0), (ab @ bc).sum()
    own = T("消息对发送者 a 求和，留下接收者 b。", "A message sums over its sender a, and keeps b.")
    typed = "; ".join(f"{names}: {' '.join(map(str, table.flat))}" for names, table in (("a b", ab), ("b c", bc)))
    alone = T("还要乘上 a 传来的消息。", "Multiply by the message from a too.")
    return Problem(
        T(
            "马尔可夫随机场 a — b — c 的变量取 0 或 1，势函数如下。求 a 传给 b 的消息在 b = 1 处的值（不规范化）、Z 和 P(c = 1)。",
            "The field a — b — c has variables of 0 or 1, and these potentials. Find a’s message to b at b = 1 (not normalised), Z and P(c = 1).",
        ),
        [
            Ask("m(b = 1)", message[1], [(ab[1].sum(), own)], exact=True),
            Ask(
                "Z",
                Z,
                [
                    (
                        ab.sum() * bc.sum(),
                        T("两个势函数里的 b 必须取同一个值。", "b must have one value in both potentials."),
                    )
                ],
                exact=True,
            ),
            Ask(
                "P(c = 1)",
                field.query(["c"])[1],
                [(bc[:, 1].sum() / bc.sum(), alone), ((message @ bc)[1], T("还要除以 Z。", "Divide by Z."))],
            ),
        ],
        Link("graphical", "inference", {"view": "messages", "edges": "a-b-c", "potentials": typed, "query": "c=1"}),
        Sheet(
            ["", "0, 0", "0, 1", "1, 0", "1, 1"], [["ψ(a, b)", *ab.ravel().tolist()], ["ψ(b, c)", *bc.ravel().tolist()]]
        ),
    )
