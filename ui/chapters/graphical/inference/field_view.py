"""A field's cliques, what separates its nodes, and its joint table."""

from functools import partial
from itertools import pairwise

from algorithms.core.factors import Factor, product
from algorithms.core.separation import open_path
from algorithms.graphical import MarkovField
from algorithms.graphical.fields import maximal_cliques
from ui.kit import Result, Sheet, Step, T, bold, listed, sentences, step
from ui.kit.core.numbers import num, tex_num, tex_sum
from ui.kit.draw.factors import factor_sheet
from ui.kit.draw.graph import Edge
from ui.kit.draw.theme import MUTED, RED

from .model import FIGURE_14_2, Question, term, typed_question


def field_view() -> Result:
    question = typed_question(FIGURE_14_2, "{first}, {last}")
    graph, (first, *others), evidence = question.graph, question.asked, question.evidence
    nodes = sorted(graph.sizes)
    path = open_path(graph.links, [first], others, evidence)
    lit, name = set(map(frozenset, pairwise(path))), T("未被切断的路径", "a path left open")
    edges = [
        Edge(*link, color=RED, width=3.5, directed=False, name=name)
        if frozenset(link) in lit
        else Edge(*link, color=MUTED, directed=False)
        for link in graph.links
    ]
    cliques = maximal_cliques(nodes, graph.links)
    joint = product(question.field.factors).ordered(nodes)
    part = question.field.summed(list(question.asked), evidence)[0]
    answer = float(part.normalised().table[question.cell])
    rest, given = listed(others), listed(evidence) if evidence else "∅"
    if path:
        verdict = T(
            f"{first} 与 {rest} 之间仍有通路，图不保证它们独立。",
            f"A path still joins {first} to {rest}, so the graph promises no independence.",
        )
    else:
        verdict = T(
            f"给定 {given}，{first} 与 {rest} 被分离，所以{bold('条件独立')}。",
            f"Given {given}, {first} is separated from {rest}, and so {bold('independent')}.",
        )
    sets = listed(("{" + ", ".join(clique) + "}" for clique in cliques), 6)
    value = T(f"{question.name} = {bold(num(answer, 4))}。", f"{question.name} = {bold(num(answer, 4))}.")
    return Result(
        [
            question.figure(T("马尔可夫随机场", "A Markov random field"), edges, question.roles),
            _joint_sheet(question, joint),
        ],
        sentences(T(f"极大团：{sets}。", f"Maximal cliques: {sets}."), verdict if others else "", value),
        partial(_working, question, cliques, joint, part),
        partial(question.snippet, answer, MarkovField.query),
    )


def _joint_sheet(question: Question, joint: Factor) -> Sheet:
    """The rows that match the query and the evidence are marked."""
    products, chances = (factor_sheet(each, question.graph.values, "Πψ") for each in (joint, joint.normalised()))
    rows = [[*row, other[-1]] for row, other in zip(products.rows, chances.rows)]
    wanted = dict(zip(question.asked, question.cell)) | question.evidence
    marked = [
        i for i, row in enumerate(rows) if all(row[joint.variables.index(x)] == str(v) for x, v in wanted.items())
    ]
    return Sheet([*products.columns, "P"], rows, T("联合分布", "The joint"), marked, 0.8)


def _working(question: Question, cliques: list[tuple[str, ...]], joint: Factor, part: Factor) -> list[Step]:
    factors = tex_sum([term(r"\psi", clique) for clique in cliques], 10, r"\,")
    return [
        step(
            T(
                "联合分布按极大团分解。更小的团的势函数，可以并入包含它的极大团。",
                "The joint factorises over the maximal cliques. A smaller clique’s potential can go into one that holds it.",
            ),
            rf"P(\mathbf x) = \frac1Z{factors}",
            eq="14.3",
        ),
        step(
            T(
                "对每组取值，把各势函数相乘；Z 是这些乘积之和。",
                "For each assignment, multiply the potentials. Z is the sum of these products.",
            ),
            rf"Z = \sum_{{\mathbf x}}\prod_Q\psi_Q(\mathbf x_Q) = {tex_num(joint.table.sum(), 6)}",
            table=_joint_sheet(question, joint),
        ),
        step(
            T(
                "把相符的行相加，再除以与证据相符的各行之和。",
                "Add up the rows that match, and divide by those that match the evidence.",
            ),
            question.share(part),
        ),
    ]
