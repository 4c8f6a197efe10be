"""Our ensembles against scikit-learn's on one core: the time to fit and predict, and the accuracy on new rows."""

from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn import ensemble
from sklearn.datasets import load_breast_cancer, load_digits, load_wine, make_classification, make_moons
from sklearn.model_selection import train_test_split

from algorithms.ensembles import AdaBoost, Bagging, RandomForest
from algorithms.ensembles.bagging import default_k
from algorithms.trees import DecisionTree
from benchmarks.common import race

SEEDS = 8


def their_forest(d: int, seed: int = 0) -> ensemble.RandomForestClassifier:
    return ensemble.RandomForestClassifier(100, max_features=default_k(d), n_jobs=1, random_state=seed)


def accuracy(make: Callable, X: np.ndarray, new: np.ndarray, y: np.ndarray, truth: np.ndarray) -> float:
    return float(np.mean(make().fit(X, y).predict(new) == truth))


def speed() -> None:
    for rows in (500, 5_000):
        tables = {
            "2 columns": make_moons(2 * rows, noise=0.25, random_state=0),
            "20 columns": make_classification(2 * rows, 20, n_informative=10, random_state=0),
            "20 columns, 5 classes": make_classification(2 * rows, 20, n_informative=10, n_classes=5, random_state=0),
        }
        for name, (X, y) in tables.items():
            parts = train_test_split(X, y, test_size=0.5, random_state=0)
            jobs = [partial(accuracy, make, *parts) for make in (RandomForest, partial(their_forest, X.shape[1]))]
            ours, theirs = race(*jobs, seconds=3)
            print(f"100 trees, {rows:5} rows, {name:22} {1000 * ours:7.0f} ms  ratio {ours / theirs:.2f}", flush=True)


def contenders(d: int, seed: int) -> dict[str, tuple[Callable, Callable]]:
    return {
        "forest": (partial(RandomForest, seed=seed), partial(their_forest, d, seed)),
        "Bagging": (
            partial(Bagging, DecisionTree("gini"), seed=seed),
            partial(ensemble.BaggingClassifier, n_estimators=25, random_state=seed),
        ),
        "AdaBoost": (AdaBoost, partial(ensemble.AdaBoostClassifier, random_state=seed)),
    }


def quality() -> None:
    for load in (load_breast_cancer, load_wine, load_digits):
        X, y = load(return_X_y=True)
        found: dict[str, list[list[float]]] = {}
        for seed in range(SEEDS):
            parts = train_test_split(X, y, test_size=0.5, random_state=seed)
            for name, pair in contenders(X.shape[1], seed).items():
                found.setdefault(name, []).append([accuracy(make, *parts) for make in pair])
        for name, scores in found.items():
            (ours, theirs), spread = np.mean(scores, axis=0), np.std(scores, axis=0)[1]
            print(
                f"{name:9} {load.__name__[5:]:14} accuracy {ours:.3f} against {theirs:.3f} ± {spread:.3f}", flush=True
            )


if __name__ == "__main__":
    speed()
    quality()
