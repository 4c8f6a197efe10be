"""Multiple-choice and short-answer questions, each tied to the experiment that settles it."""

from dataclasses import dataclass
from random import Random

from ..core.text import T, Text
from .problem import Link


@dataclass(frozen=True)
class Concept:
    question: T
    options: list[Text]  # The right one first.
    why: T
    link: Link

    def shuffled(self) -> tuple[list[Text], int]:
        """The options in a fixed random order, and where the right one is."""
        order = Random(self.question.en).sample(range(len(self.options)), len(self.options))
        return [self.options[i] for i in order], order.index(0)


@dataclass(frozen=True)
class Card:
    question: T
    answer: T
    link: Link
