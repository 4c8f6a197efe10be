"""Growing rules top-down, and pruning them. `holds` (rows, literals) says where each literal is true."""

from typing import NamedTuple

import numpy as np

from ..core.base import Array

RECORDED = 20  # Candidates of a level.
Body = tuple[int, ...]


class Candidate(NamedTuple):
    body: Body
    positive: int
    covered: int

    @property
    def merit(self) -> tuple[float, int]:
        """Accuracy first, and then the rows covered."""
        return self.positive / self.covered, self.covered


class Search(NamedTuple):
    """How one rule was found."""

    root: Candidate  # The empty rule, on the rows that were left.
    levels: list[list[Candidate]]  # The best of each length, best first.
    best: Candidate
    rows: Array  # Those that it removes.

    @property
    def kept(self) -> bool:
        return 2 * self.best.positive > self.best.covered


def covers(holds: Array, body: Body) -> Array:
    return np.asarray(holds[:, list(body)].all(axis=1))


def cover(holds: Array, positive: Array, beam: int) -> list[Search]:
    """Section 15.2: learn a rule, remove what it covers, and repeat until no positive is left.

    Where like rows differ in class, a rule may cover as many negatives as positives. It is dropped, with its positives.
    """
    left, searches, literals = np.ones(len(holds), dtype=bool), [], _bits(holds.T)
    while (left & positive).any():
        root = Candidate((), int((left & positive).sum()), int(left.sum()))
        levels, best, parents, rows = [], root, [root], _bits(np.array([left & positive, left]))
        while best.positive < best.covered and (level := _extend(parents, literals, rows, max(RECORDED, beam))):
            levels.append(level)
            parents = level[:beam]
            best = max(best, level[0], key=lambda candidate: candidate.merit)
        removed = left & covers(holds, best.body) & (positive | (2 * best.positive > best.covered))
        searches.append(Search(root, levels, best, np.flatnonzero(removed)))
        left &= ~removed
    return searches


def _bits(masks: Array) -> Array:
    """(words, masks): each mask over the rows as a column of 64-bit words, which are quick to intersect and count."""
    padded = np.zeros((len(masks), -(-masks.shape[1] // 64) * 64), dtype=bool)
    padded[:, : masks.shape[1]] = masks
    return np.packbits(padded, axis=1).view(np.uint64).T.copy()


def _extend(parents: list[Candidate], literals: Array, rows: Array, most: int) -> list[Candidate]:
    """The best ways to add a literal that narrows a parent and keeps a positive. Ties go by parent, then by literal.

    `rows` are the positives that are left, and all that are left.
    """
    within = np.bitwise_and.reduce(literals[:, np.array([each.body for each in parents], dtype=int)], axis=2)
    both = (rows[:, :, None] & within[:, None])[..., None] & literals[:, None, None]
    hits, covered = np.bitwise_count(both).sum(axis=0, dtype=np.int32)
    parent, literal = np.nonzero((hits > 0) & (covered < [[each.covered] for each in parents]))
    hits, covered = hits[parent, literal], covered[parent, literal]
    ranked = np.lexsort((-covered, -hits / covered))[: most * len(parents)]  # Each parent may reach the same rule.
    found: dict[frozenset[int], Candidate] = {}
    for i, added, *counts in zip(*(column[ranked].tolist() for column in (parent, literal, hits, covered))):
        body = (*parents[i].body, added)
        found.setdefault(frozenset(body), Candidate(body, *counts))
        if len(found) == most:
            break
    return list(found.values())


class Cut(NamedTuple):
    """Rule number `rule` becomes `body`, or goes if that is None. Then `right` validation rows are right."""

    rule: int
    body: Body | None
    right: int
    absorbed: list[int]  # Rules that hold all of `body`, and so go too.


def prune(rules: list[Body], holds: Array, positive: Array) -> list[Cut]:
    """Reduced error pruning (section 15.3): make the cut that helps the validation rows most, while any helps.

    A cut deletes a rule, one of its literals, or several from its end.
    """

    def options(body: Body) -> tuple[list[Body | None], Array]:
        shorter = [body[:i] + body[i + 1 :] for i in range(len(body))] + [body[:i] for i in range(1, len(body) - 1)]
        shorter = [each for each in shorter if each]
        return [None, *shorter], np.array([np.zeros(len(holds), dtype=bool), *(covers(holds, b) for b in shorter)])

    fired = {i: covers(holds, body) for i, body in enumerate(rules)}
    offers, cuts = {i: options(body) for i, body in enumerate(rules)}, list[Cut]()
    while offers:
        count = np.sum(list(fired.values()), axis=0)
        scores = {i: (((count > fired[i]) | rows) == positive).sum(axis=1) for i, (_, rows) in offers.items()}
        i = max(scores, key=lambda i: scores[i].max())
        if scores[i].max() <= ((count > 0) == positive).sum():
            break
        body = offers[i][0][scores[i].argmax()]
        absorbed = [j for j, other in after(rules, cuts).items() if body and j != i and set(body) <= set(other)]
        cuts.append(Cut(i, body, int(scores[i].max()), absorbed))
        for j in absorbed if body else [i]:
            del fired[j], offers[j]
        if body:
            fired[i], offers[i] = covers(holds, body), options(body)
    return cuts


def after(rules: list[Body], cuts: list[Cut]) -> dict[int, Body]:
    """The rules that these cuts leave, by their first numbers."""
    changed = dict(enumerate(rules)) | {cut.rule: cut.body for cut in cuts}
    absorbed = {i for cut in cuts for i in cut.absorbed}
    return {i: body for i, body in changed.items() if body is not None and i not in absorbed}
