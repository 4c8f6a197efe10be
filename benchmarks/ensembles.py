"""Our ensembles' accuracy on new rows of real tables, beside scikit-learn's. `estimators` has their speed."""

from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn import ensemble
from sklearn.datasets import load_breast_cancer, load_digits, load_wine
from sklearn.model_selection import train_test_split

from algorithms.ensembles import AdaBoost, Bagging, RandomForest
from algorithms.ensembles.bagging import default_k
from algorithms.trees import DecisionTree

SEEDS = 8


def their_forest(d: int, seed: int = 0) -> ensemble.RandomForestClassifier:
    return ensemble.RandomForestClassifier(100, max_features=default_k(d), n_jobs=1, random_state=seed)


def accuracy(make: Callable, X: np.ndarray, new: np.ndarray, y: np.ndarray, truth: np.ndarray) -> float:
    return float(np.mean(make().fit(X, y).predict(new) == truth))


def contenders(d: int, seed: int) -> dict[str, tuple[Callable, Callable]]:
    return {
        "forest": (partial(RandomForest, seed=seed), partial(their_forest, d, seed)),
        "Bagging": (
            partial(Bagging, DecisionTree("gini"), seed=seed),
            partial(ensemble.BaggingClassifier, n_estimators=25, random_state=seed),
        ),
        "AdaBoost": (AdaBoost, partial(ensemble.AdaBoostClassifier, random_state=seed)),
    }


def main() -> None:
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
    main()
