"""What makes a class an estimator: it knows a DataFrame's columns by name."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction, signature
from typing import Any


class Estimator:
    """After `fit` on a DataFrame, each method that takes `X` puts another DataFrame's columns in the same order."""

    feature_names_in_: list[Any] | None = None

    def __init_subclass__(cls) -> None:
        for name, method in list(vars(cls).items()):
            if isfunction(method) and not name.startswith("_") and list(signature(method).parameters)[1:2] == ["X"]:
                setattr(cls, name, _learning_names(method) if name.startswith("fit") else _matching_names(method))


def _learning_names(fit: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(fit)
    def method(self: Estimator, X: Any, *args: Any, **kwargs: Any) -> Any:
        names, self.feature_names_in_ = _names(X), None
        if names:
            given = signature(fit).bind(self, X, *args, **kwargs)
            if (validation := given.arguments.get("validation")) is not None:
                given.arguments["validation"] = _in_order(validation[0], names), validation[1]
            args, kwargs = given.args[2:], given.kwargs
        result = fit(self, X, *args, **kwargs)
        self.feature_names_in_ = names
        return result

    return method


def _matching_names(use: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(use)
    def method(self: Estimator, X: Any, *args: Any, **kwargs: Any) -> Any:
        return use(self, _in_order(X, self.feature_names_in_), *args, **kwargs)

    return method


def _names(X: Any) -> list[Any] | None:
    """pandas' default 0, 1, 2… are no names."""
    names = list(getattr(X, "columns", ()))
    return None if names == list(range(len(names))) else names


def _in_order(X: Any, names: list[Any] | None) -> Any:
    if names is None or (given := _names(X)) in (None, names):
        return X
    if absent := [name for name in names if name not in (given or ())]:
        raise ValueError(f"X lacks the columns {absent}, which the model was fitted on")
    return X[names]
