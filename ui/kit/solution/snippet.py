"""The few lines that reproduce a lab's result."""

import json
import math
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

MOST_INLINE_CELLS = 400
DATA_FILE = "data.json"


@dataclass(frozen=True)
class Snippet:
    """`lines` import from `algorithms`, use the names in `data`, and assign `result`.

    `result` is the lab's own value for it, and `source` the function or class that does the work.
    A user's text goes in `data`, never in `lines`.
    """

    lines: str
    data: Mapping[str, Any]
    result: Any
    source: Callable[..., Any]

    def program(self) -> tuple[str, str | None]:
        """The code, and the text of the data file if the data is too long to write out."""
        values = {name: v.tolist() if isinstance(v, np.ndarray | np.generic) else v for name, v in self.data.items()}
        lines = textwrap.dedent(self.lines).strip().split("\n")
        imports = [line for line in lines if line.startswith(("from ", "import ")) and "numpy as np" not in line]
        body = "\n".join(line for line in lines if not line.startswith(("from ", "import "))).strip()
        large = sum(np.asarray(value, dtype=object).size for value in self.data.values()) > MOST_INLINE_CELLS
        loading = [f'data = json.loads(Path("{DATA_FILE}").read_text(encoding="utf-8"))'] * large
        for name, value in self.data.items():
            written = f"data[{name!r}]" if large else _literal(values[name])
            if isinstance(value, np.ndarray):
                written = f"np.array({written}{', dtype=object' * (value.dtype == object)})"
            loading.append(f"{name} = {written}")
        head = ["import json", "from pathlib import Path"] * large + ["import numpy as np", *imports]
        # In a list, NumPy's numbers would print as np.float64(…).
        has_floats = any(isinstance(cell, float) for cell in np.asarray(self.result, dtype=object).flat)
        shown = "np.array(result)" if has_floats and "\nresult = [" in f"\n{body}" else "result"
        code = "\n\n".join(filter(None, ["\n".join(head), "\n".join(loading), f"{body}\nprint({shown})"]))
        return code + "\n", json.dumps(values, ensure_ascii=False, default=np.ndarray.tolist) if large else None


def _literal(value: Any, indent: str = "    ") -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        return str(value).replace("nan", "np.nan").replace("inf", "np.inf")
    if not isinstance(value, list | tuple):
        return repr(value)
    lines = [""]
    for item in (_literal(item, indent + "    ") for item in value):
        if lines[-1] and len(lines[-1]) + len(item) > 88:
            lines.append("")
        lines[-1] += item + ", "
    if len(lines) == 1:
        return f"[{lines[0].removesuffix(', ')}]"
    return "[\n" + "".join(f"{indent}{line.rstrip()}\n" for line in lines) + indent[4:] + "]"
