"""FOIL (section 15.4), for rules about a pair (X, Y) whose literals bring in no other variable."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

Pair = tuple[Hashable, Hashable]


class Atom(NamedTuple):
    """relation(X, Y), or relation(Y, X) if `swapped`."""

    relation: str
    swapped: bool = False
    negated: bool = False

    def __str__(self) -> str:
        return f"{'¬' * self.negated}{self.relation}({'Y, X' if self.swapped else 'X, Y'})"


class Choice(NamedTuple):
    """The choice of one literal. Counts are (positive, negative)."""

    rule: int
    body: tuple[Atom, ...]  # With the chosen literal last.
    before: tuple[int, int]
    counts: dict[Atom, tuple[int, int]]


def foil_gain(covered: tuple[int, int], before: tuple[int, int]) -> float:
    """Eq. 15.3, from the (positive, negative) counts with the new literal and without it."""
    if not covered[0]:
        return 0.0
    return covered[0] * math.log2(covered[0] * sum(before) / (sum(covered) * before[0]))


def foil(facts: Iterable[Sequence], head: str, negation: bool = False, first: str | None = None) -> list[Choice]:
    """`facts` are (relation, X, Y). Those of `head` and of "¬" + `head` are the examples.

    Each rule takes the literal of most gain until it covers no negative. Learning stops when the positives are
    covered, or no literal gains. `first` names a relation to begin with, whatever its gain.
    """
    pairs: dict[str, set[Pair]] = {}
    for relation, x, y in facts:
        pairs.setdefault(relation, set()).add((x, y))
    left, negatives = pairs.pop(head), pairs.pop(f"¬{head}", set())
    atoms = [
        Atom(r, swapped, negated)
        for negated in (False, True)[: 1 + negation]
        for swapped in (False, True)
        for r in pairs
    ]

    def satisfying(atom: Atom, examples: set[Pair]) -> set[Pair]:
        return {
            pair for pair in examples if (pair[:: -1 if atom.swapped else 1] in pairs[atom.relation]) != atom.negated
        }

    choices, rule = list[Choice](), 0
    while left and negatives:
        body, positive, negative = tuple[Atom, ...](), left, negatives
        while negative:
            before = len(positive), len(negative)
            counts = {a: (len(satisfying(a, positive)), len(satisfying(a, negative))) for a in atoms if a not in body}
            gains = {atom: foil_gain(count, before) for atom, count in counts.items()}
            if max(gains.values(), default=0) <= 0:
                return [choice for choice in choices if choice.rule < rule]
            best = Atom(first) if first and not choices else max(gains, key=gains.__getitem__)
            body, positive, negative = (*body, best), satisfying(best, positive), satisfying(best, negative)
            choices.append(Choice(rule, body, before, counts))
        left, rule = left - positive, rule + 1
    return choices
