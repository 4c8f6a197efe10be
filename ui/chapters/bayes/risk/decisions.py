"""What can be decided: one of the classes, or none of them."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array
from ui.kit import T, Text, bold, number_grid, spell_grid, switch
from ui.kit.core.numbers import num, tex_text
from ui.kit.core.run import current

from ..common.scores import Classes

REJECT = T("拒判", "reject")
REJECTING = 0.25  # What it costs at first.


class WithReject(Classes):
    def tex(self, c: int) -> str:
        return tex_text(REJECT) if self.names[c] == REJECT else super().tex(c)

    def decision(self, scores: Array) -> T:
        if scores[-1] > scores[:-1].max() + 1e-9:
            return T(f"应当{bold('拒判')}", f"the decision is to {bold('reject')}")
        return super().decision(scores)


def decisions(classes: Classes, loss: Array) -> Classes:
    """The names of the rows of `loss`."""
    if len(loss) == len(classes.names):
        return classes
    return WithReject([*classes.names, REJECT], [*classes.styles, max(classes.styles) + 1], classes.typed)


def loss_matrix(names: Sequence[Text], per: str) -> Array:
    label, zero_one = T("损失 λ（行：判为，列：真实）", "Loss λ (row: decision, column: truth)"), 1 - np.eye(len(names))
    rows, start = list(names), zero_one
    if switch("reject", T("可以拒判", "Allow a reject"), titled=False):
        rows, start, per = [*names, REJECT], np.vstack([zero_one, np.full(len(names), REJECTING)]), f"{per} reject"
    loss = number_grid("loss", label, spell_grid(start), rows=rows, columns=names, low=0, per=per)
    if np.array_equal(loss, zero_one):
        current.get().captions.append(T("0/1 损失", "0/1 loss"))
    elif len(loss) <= 3:
        current.get().captions.append(f"λ = ({'; '.join(', '.join(map(num, row)) for row in loss)})")
    return loss
