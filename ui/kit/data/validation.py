"""The one way in which a lab sets rows aside for validation."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from algorithms.core.base import Array
from datasets.samples import UNLABELLED, Samples

from ..core.plane import Points
from ..core.run import more, note
from ..core.text import T
from ..inputs.controls import seed_slider, slider
from .source import Source

Rows = TypeVar("Rows", Samples, Points)


@dataclass(frozen=True)
class Split(Generic[Rows]):
    everyone: Rows
    train: Rows
    validation: Rows
    held: Array  # The mask of the validation rows.


def validation_split(
    data: Rows, chosen: Source, *, needed: bool = False, seeded: bool = False, seed: int = 0, key: str = "share"
) -> Split[Rows]:
    """The slider, the split and its note. `seeded` adds a slider for the `seed` under "More".

    Unless validation rows are `needed`, there may be none, which is how tiny and hand-made tables start.
    """
    default = 0 if not needed and (chosen.by_hand or len(data) < 10) else 0.3
    share = slider(key, T("验证集比例", "Validation share"), 0.1 * needed, 0.6, default, step=0.05, per=chosen.id)
    with more():
        seed = seed_slider(seed) if seeded else seed
    held = held_out(data, share, seed)
    if needed and not held.any() and len(data) > 1:  # Every class has one row, so one class must go untrained.
        held[0] = True
    return split_by(data, held)


def split_by(data: Rows, held: Array) -> Split[Rows]:
    """The split under this mask, with its note."""
    if count := int(held.sum()):
        rest = len(data) - count
        note(T(f"{rest:,} 行训练，{count:,} 行验证", f"{rest:,} rows train, {count:,} validate"))
    return Split(data, data.take(~held), data.take(held), held)


def held_out(data: Samples | Points, share: float, seed: int = 0) -> Array:
    """A mask of `share` of the rows, stratified. Added points, unlabelled rows and one row of each class train.

    A row's place in the draw depends only on its number. So moving or adding a point changes no other's side, and
    deleting one changes only those at the cut.
    """
    drawn = data.ids <= (data.last_row if isinstance(data, Points) else np.inf)
    strata = data.y if data.classes else np.zeros(len(data))
    drawn &= strata != UNLABELLED
    lots = np.random.default_rng(seed).random(data.ids[drawn].max(initial=0) + 1)
    turn = np.full(len(data), np.inf)
    for k in np.unique(strata[drawn]):
        rows = np.flatnonzero(drawn & (strata == k))
        turn[rows[np.argsort(lots[data.ids[rows]])[:-1]]] = (np.arange(len(rows) - 1) + 0.5) / len(rows)
    held = np.zeros(len(data), dtype=bool)
    held[np.argsort(turn, kind="stable")[: max(round(share * drawn.sum()), share > 0)]] = True
    return held & np.isfinite(turn)
