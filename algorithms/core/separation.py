"""Which variables a graph makes independent: separation in an undirected graph, and through the moral graph."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from .base import AlgorithmError

Parents = Mapping[str, Sequence[str]]  # Every node is a key.
Link = tuple[str, str]


class CycleError(AlgorithmError):
    def __init__(self, nodes: list[str]) -> None:
        super().__init__(f"the graph has a cycle through {nodes}")
        self.nodes = nodes


def parents_of(nodes: Iterable[str], links: Collection[Link]) -> dict[str, tuple[str, ...]]:
    return {node: tuple(parent for parent, child in links if child == node) for node in nodes}


def links_of(parents: Parents) -> list[Link]:
    return [(parent, child) for child, above in parents.items() for parent in above]


def ancestors(parents: Parents, nodes: Iterable[str]) -> set[str]:
    """These nodes, and all that lead to them."""
    found, waiting = set(), list(nodes)
    while waiting:
        if (node := waiting.pop()) not in found:
            found.add(node)
            waiting += parents[node]
    return found


def parents_first(parents: Parents) -> list[str]:
    if looped := [node for node, above in parents.items() if node in ancestors(parents, above)]:
        raise CycleError(looped)
    order: list[str] = []
    while len(order) < len(parents):
        order += [node for node, above in parents.items() if node not in order and set(above) <= set(order)]
    return order


def marriages(parents: Parents) -> list[Link]:
    """The edges that the moral graph adds, between parents of one child."""
    joined = set(map(frozenset, links_of(parents)))
    couples = {frozenset(pair): pair for above in parents.values() for pair in combinations(above, 2)}
    return [pair for couple, pair in couples.items() if couple not in joined]


def open_path(links: Collection[Link], starts: Iterable[str], ends: Collection[str], cut: Collection[str]) -> list[str]:
    """A shortest undirected path that avoids `cut`. It is empty if `cut` separates the two sides."""
    paths, seen = deque([start] for start in starts), set(cut)
    while paths:
        path = paths.popleft()
        if (last := path[-1]) in seen:
            continue
        if last in ends:
            return path
        seen.add(last)
        paths.extend([*path, b if a == last else a] for a, b in links if last in (a, b))
    return []


class Separation(NamedTuple):
    kept: Parents  # The nodes in question, and their ancestors.
    married: list[Link]
    path: list[str]  # Empty if the two sides are independent.


def d_separation(
    parents: Parents, first: Collection[str], second: Collection[str], given: Collection[str]
) -> Separation:
    """Section 7.5.1. Only ancestors are moralised: a child that is not observed does not tie its parents."""
    relevant = ancestors(parents, [*first, *second, *given])
    kept = {node: above for node, above in parents.items() if node in relevant}
    married = marriages(kept)
    return Separation(kept, married, open_path(links_of(kept) + married, first, second, given))
