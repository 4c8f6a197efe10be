"""A button that saves a table or a text."""

from collections.abc import Callable

import pandas as pd

from ..core.run import current
from ..core.text import Text
from .controls import declare


def download(key: str, label: Text, filename: Text, make: Callable[[], pd.DataFrame | str]) -> None:
    """`make` is called only on a click. A table becomes a CSV that Excel opens; text is saved as it is."""
    run = current.get()
    run.downloads[key] = filename, make
    declare("download", key, f"{run.lab}|{key}|", label, "", "")
