"""The few lines that reproduce a lab's result."""

import json
import math
import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

import numpy as np

import algorithms

MOST_INLINE_CELLS = 400
DATA_FILE = "data.json"
INSTALLED = not (Path(__file__).parents[3] / "pyproject.toml").exists()


@dataclass(frozen=True)
class Snippet:
    """`lines` use the classes and functions in `imports`, the names in `data` and `np`, and assign `result`.

    `result` is the lab's own value for it, `source` the function or class that does the work, and `printed`
    the expression to print. A user's text goes in `data`, never in `lines`.
    """

    imports: Sequence[Any]
    lines: str
    data: Mapping[str, Any]
    result: Any
    source: Callable[..., Any]
    printed: str = "result"

    def program(self) -> tuple[str, str | None]:
        """The code, and the text of the data file if the data is too long to write out."""
        values = {name: v.tolist() if isinstance(v, np.ndarray | np.generic) else v for name, v in self.data.items()}
        large = sum(np.asarray(value, dtype=object).size for value in self.data.values()) > MOST_INLINE_CELLS
        loading = [f'data = json.loads(Path("{DATA_FILE}").read_text(encoding="utf-8"))'] * large
        for name, value in self.data.items():
            written = f"data[{name!r}]" if large else _literal(values[name])
            if isinstance(value, np.ndarray):
                written = f"np.array({written}{', dtype=object' * (value.dtype == object)})"
            loading.append(f"{name} = {written}")
        head = ["import json", "from pathlib import Path"] * large + [
            "import numpy as np",
            *import_lines(self.imports),
        ]
        body = f"{textwrap.dedent(self.lines).strip()}\nprint({self.printed})"
        code = "\n\n".join(filter(None, ["\n".join(head), "\n".join(loading), body]))
        return code + "\n", json.dumps(values, ensure_ascii=False, default=np.ndarray.tolist) if large else None


def import_lines(imports: Sequence[Any]) -> list[str]:
    """Only exported names, which are promises, can be imported."""
    packages = [
        "algorithms",
        *(f"algorithms.{found.name}" for found in iter_modules(algorithms.__path__) if found.ispkg),
    ]
    homes: dict[str, set[str]] = {}
    for item in imports:
        home = next((name for name in packages if getattr(import_module(name), item.__name__, None) is item), None)
        if home is None:
            raise LookupError(f"no chapter of algorithms exports {item.__name__}")
        homes.setdefault(home, set()).add(item.__name__)
    return [f"from {home} import {', '.join(sorted(names))}" for home, names in sorted(homes.items())]


def installed(program: str) -> str:
    """The program's imports as they are where it runs: the wheel puts everything under one package."""
    return re.sub(r"(?m)^from (?=(algorithms|datasets)\b)", "from watermelon_lab.", program) if INSTALLED else program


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
