"""A button that saves a table."""

from collections.abc import Callable

import pandas as pd

from ..core.run import current
from ..core.text import Text
from .controls import declare


def download(key: str, label: Text, filename: Text, make_frame: Callable[[], pd.DataFrame]) -> None:
    """`make_frame` is called only on a click. The file is a CSV that Excel opens."""
    run = current.get()
    run.downloads[key] = filename, make_frame
    declare("download", key, f"{run.lab}|{key}|", label, "", "")
