"""Belief propagation, a message at a time."""

from functools import partial

import numpy as np

from algorithms.graphical.fields import LoopError, MarkovField, Message
from ui.kit import Notice, Result, Sheet, Step, T, Text, bold, counted, explain, listed, step, stepper
from ui.kit.core.numbers import num, tex_num, tex_sum, tex_text, tex_vector, vec
from ui.kit.draw.factors import variable_places
from ui.kit.draw.graph import Edge
from ui.kit.draw.theme import BLUE, FAINT, GREEN

from .model import FIGURE_14_7, Question, typed_question

WAYS = (T("传向根结点", "towards the root"), BLUE), (T("传回叶结点", "back to the leaves"), GREEN)


def messages_view() -> Result:
    question = typed_question(FIGURE_14_7, "{last}")
    field, evidence, (root, *others) = question.field, question.evidence, question.asked
    if others:
        raise Notice(
            T(
                "信念传播给出的是单个结点的边际分布。请只问一个结点，或改用“变量消去”。",
                "Belief propagation gives the marginals of single nodes. Ask about one, or use “Elimination”.",
            )
        )
    messages = field.messages(root, evidence)
    marginals = {x: field.belief(x, messages, evidence).normalised().table for x in sorted(field.sizes)}
    t = stepper(len(messages) + 1, fps=0.7, per="messages")
    sent, waiting = messages[:t], {message.receiver for message in messages[t:]}
    rows = [[x, "…" if x in waiting else vec(chances)] for x, chances in marginals.items()]
    sheet = Sheet(
        [T("结点", "node"), "P(0), P(1), …"], rows, T("边际分布", "Marginals"), [list(marginals).index(root)], 0.5
    )
    answer = marginals[root][question.cell]
    if t == len(messages):
        words = T(
            f"{t} 条消息给出了每个结点的边际分布。{question.name} = {bold(num(answer, 4))}。",
            f"With {counted(t, 'message')}, every node has its marginal. {question.name} = {bold(num(answer, 4))}.",
        )
    elif sent:
        sender, receiver, _, _, values = sent[-1]
        words = T(
            f"{sender} 对自己的取值求和，把 {bold(vec(values))} 传给 {receiver}。",
            f"{sender} sums over its own values, and sends {bold(vec(values))} to {receiver}.",
        )
    else:
        words = T(
            f"以 {root} 为根。叶结点不必等别人，先发消息。",
            f"{root} is the root. The leaves need wait for nobody, and send first.",
        )
    figure = question.figure(
        T("信念传播（数字是消息的次序）", "Belief propagation, with messages in order"),
        _edges(question, sent, len(messages)),
        question.roles,
    )
    code = partial(question.snippet, answer, MarkovField.messages)
    return Result([figure, sheet], words, partial(_working, question, sent, root not in waiting), code)


def _edges(question: Question, sent: list[Message], count: int) -> list[Edge]:
    places = variable_places(list(question.graph.sizes), question.graph.links)
    edges = [Edge(*link, color=FAINT, directed=False) for link in question.graph.links]
    for n, (sender, receiver, *_) in enumerate(sent, 1):
        across, up = np.subtract(places[receiver], places[sender])
        (name, color), push = WAYS[2 * n > count], 0.045 / np.hypot(across, up)
        edges.append(
            Edge(
                sender,
                receiver,
                str(n),
                color,
                3 if n == len(sent) else 1.5,
                bend=(-up * push, across * push),
                name=name,
            )
        )
    return edges


def _working(question: Question, sent: list[Message], answered: bool) -> list[Step]:
    known, root = {(m.sender, m.receiver): m.values for m in sent}, next(iter(question.asked))
    rule = T(
        "一个结点收齐其他邻居的消息后才发消息。下面的 ψ 已乘上发送者自己的势函数；与证据不符的取值记为 0。",
        "A node sends once its other neighbours have. Below, ψ takes in the sender’s own potential, and is 0 where the evidence disagrees.",
    )
    steps = [step(rule, r"m_{ij}(x_j) = \sum_{x_i}\psi(x_i,x_j)\prod_{k\in n(i)\setminus j}m_{ki}(x_i)", eq="14.19")]
    for sender, receiver, heard, own, values in sent:
        lines = []
        for v, total in enumerate(values):
            factors = zip(own.table[:, v], *(known[k, sender] for k in heard))
            terms = [r"\times".join(tex_num(x, 7) for x in each) for each in factors]
            lines.append(
                rf"m_{{{tex_text(sender)}\to{tex_text(receiver)}}}({v}) = {tex_sum(terms, 9)} = {tex_num(total, 5)}"
            )
        steps.append(step(f"{sender} → {receiver}", *lines))
    if answered:
        belief = question.field.belief(root, sent, question.evidence)
        reason = T(
            f"把 {root} 收到的消息与它自己的势函数相乘，再规范化。",
            f"Multiply the messages into {root} and its own potential, and normalise.",
        )
        steps.append(
            step(
                reason,
                rf"P({tex_text(root)})\propto{tex_vector(belief.table, 5)},\qquad\textstyle\sum = {tex_num(belief.table.sum(), 5)}",
                question.share(belief),
                eq="14.20",
            )
        )
    return steps


@explain.register
def _(error: LoopError) -> Text:
    return T(
        f"{listed(error.nodes)} 连成了环，而信念传播只在无环的图上是精确的。请删去环上的一条边，或改用“变量消去”。",
        f"There is a loop through {listed(error.nodes)}, and belief propagation is exact only without one. Remove an edge, or use “Elimination”.",
    )
