"""Markov random fields (section 14.2), and exact inference on them (section 14.4)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array
from ..core.factors import Elimination, Factor, eliminate, product
from ..core.separation import Link, open_path

Evidence = Mapping[str, int]


class LoopError(AlgorithmError):
    def __init__(self, nodes: list[str]) -> None:
        super().__init__(f"belief propagation needs a tree, and there is a loop through {nodes}")
        self.nodes = nodes


def maximal_cliques(nodes: Sequence[str], links: Collection[Link]) -> list[tuple[str, ...]]:
    """Smallest first. Each clique grows by the later nodes that are joined to all of it."""
    joined = set(map(frozenset, links))
    found, cliques = [], list[tuple[str, ...]]([()])
    for clique in cliques:
        common = [x for x in nodes if all(frozenset((x, member)) in joined for member in clique) and x not in clique]
        found += [clique] * (not common)
        cliques += [(*clique, x) for x in common if not clique or nodes.index(x) > nodes.index(clique[-1])]
    return found


class Message(NamedTuple):
    sender: str
    receiver: str
    heard: list[str]  # The other neighbours, whose messages it takes in.
    own: Factor  # The sender's own potentials and the edge's, over (sender, receiver).
    values: Array  # Over the receiver's values, not normalised.


class MarkovField:
    """`potentials` maps tuples of variables to tables with an axis for each. Values count from 0."""

    def __init__(self, potentials: Mapping[tuple[str, ...], ArrayLike]) -> None:
        self.factors = [Factor(tuple(scope), np.asarray(table, dtype=float)) for scope, table in potentials.items()]
        self.sizes = {x: size for factor in self.factors for x, size in factor.sizes.items()}
        for factor in self.factors:
            if factor.table.shape != tuple(map(self.sizes.get, factor.variables)) or not (factor.table >= 0).all():
                raise ValueError(f"the potential of {factor.variables} needs an axis for each, and no negative entry")

    def _check(self, evidence: Evidence) -> None:
        if unknown := [x for x, value in evidence.items() if value not in range(self.sizes.get(x, 0))]:
            raise ValueError(f"the evidence on {unknown} names no variable and value of this field")

    def summed(
        self, asked: Sequence[str], evidence: Evidence, order: Sequence[str] = ()
    ) -> tuple[Factor, list[Elimination]]:
        """Variable elimination (14.14–14.18): Z times P(asked, evidence), and the steps."""
        self._check(evidence)
        return eliminate([factor.given(evidence) for factor in self.factors], asked, order)

    def query(self, asked: Sequence[str], evidence: Evidence | None = None) -> Array:
        """P(asked | evidence), with an axis for each variable asked."""
        return self.summed(asked, evidence or {})[0].normalised().table

    def local(self, x: str, evidence: Evidence) -> Factor:
        """The potentials of x alone, with zeros where the evidence says otherwise."""
        allowed = np.eye(self.sizes[x])[evidence[x]] if x in evidence else np.ones(self.sizes[x])
        return product([Factor((x,), allowed), *(f for f in self.factors if f.variables == (x,))])

    def messages(self, root: str, evidence: Evidence | None = None) -> list[Message]:
        """Belief propagation on a tree or a forest (14.19): from the leaves to the root, and then back."""
        self._check(evidence := evidence or {})
        links = links_within(self.factors)
        for link in links:
            if loop := open_path([other for other in links if other != link], link[:1], link[1:], ()):
                raise LoopError(loop)
        neighbours = {x: [b if a == x else a for a, b in links if x in (a, b)] for x in self.sizes}
        outwards, reached = list[Link](), list[str]()
        for first in (root, *self.sizes):
            part = [first] * (first not in reached)
            for x in part:
                outwards += (fresh := [(x, y) for y in neighbours[x] if y not in part])
                part += [y for _, y in fresh]
            reached += part
        sent: dict[Link, Message] = {}
        for i, j in [(y, x) for x, y in reversed(outwards)] + outwards:
            heard = [k for k in neighbours[i] if k != j]
            own = product([self.local(i, evidence), *(f for f in self.factors if set(f.variables) == {i, j})])
            incoming = np.prod([np.ones(self.sizes[i]), *(sent[k, i].values for k in heard)], axis=0)
            sent[i, j] = Message(i, j, heard, own, incoming @ own.table)
        return list(sent.values())

    def belief(self, x: str, messages: Iterable[Message], evidence: Evidence | None = None) -> Factor:
        """The product of what x has been sent (14.20). With all its messages, it is proportional to x's marginal."""
        return product([self.local(x, evidence or {}), *(Factor((x,), m.values) for m in messages if m.receiver == x)])


def links_within(factors: Iterable[Factor]) -> list[Link]:
    """The pairs of variables that share a factor."""
    return list({frozenset(pair): pair for f in factors for pair in combinations(f.variables, 2)}.values())
