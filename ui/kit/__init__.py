"""What labs are written with. Numbers are in `numbers`, colours in `theme`, the plane in `marks`."""

from .cache import cached
from .controls import (
    ANY_CHANCE,
    ANY_NUMBER,
    choice,
    choices,
    hidden,
    int_slider,
    log_slider,
    seed_slider,
    slider,
    stepper,
    switch,
    view,
)
from .data import encode, hold_out, note_encoding, samples
from .errors import Notice, Unsuitable, explain
from .examples import Example, fixed
from .figure import Figure, panels
from .lab import Lab, Preset, Result, lab
from .points import Points, points
from .run import more, note, progress, warn
from .snippet import Snippet
from .source import Source, source
from .text import T, Text, bold, counted, listed, prose, quoted, sentences, sub, sup
from .typed import number_grid, number_list, spell_grid, text_box
from .working import Sheet, Step, step

__all__ = [
    "ANY_CHANCE", "ANY_NUMBER",
    "Example", "Figure", "Lab", "Notice", "Points", "Preset", "Result", "Sheet", "Snippet", "Source", "Step",
    "T", "Text", "Unsuitable", "bold", "cached", "choice", "choices", "counted", "encode", "explain", "fixed",
    "hidden", "hold_out", "int_slider", "lab", "listed", "log_slider", "more", "note", "note_encoding",
    "number_grid", "number_list", "panels", "points", "progress", "prose", "quoted", "samples", "seed_slider",
    "sentences", "slider", "source", "spell_grid", "step", "stepper", "sub", "sup", "switch", "text_box", "view",
    "warn",
]  # fmt: skip
