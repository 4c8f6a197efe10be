"""How a snippet builds a learner."""

import inspect
from typing import Any

from .base import Learner


def recipe(learner: Learner) -> tuple[list[type], str]:
    """The classes to import, and an expression for a function that makes a fresh estimator."""
    imports: list[type] = []
    return imports, _factory(learner.make(), imports)


def _factory(estimator: Any, imports: list[type]) -> str:
    call = construction(estimator, imports)
    return call.removesuffix("()") if call == f"{type(estimator).__name__}()" else f"lambda: {call}"


def construction(estimator: Any, imports: list[type]) -> str:
    """The call that makes it, whose classes join `imports`. Estimators keep each constructor argument under its own name."""
    imports.append(kind := type(estimator))
    arguments = []
    for name, parameter in inspect.signature(kind).parameters.items():
        if (value := getattr(estimator, name)) != parameter.default:
            arguments.append(f"{name}={_factory(value(), imports) if callable(value) else repr(value)}")
    return f"{kind.__name__}({', '.join(arguments)})"
