"""Our estimators against scikit-learn's: the same problem, and the accuracy that each reached.

The first table has the core of chapters 3–7, and the second every other estimator that has a twin.
Run it with OMP_NUM_THREADS=1. Name sizes, or estimators of the second table, on the command line to run only those; `second` runs all of it.
"""

import sys
import time
import tracemalloc
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn import discriminant_analysis, linear_model, naive_bayes, neural_network, svm, tree
from sklearn.datasets import make_classification, make_moons

import algorithms
from benchmarks.common import race
from benchmarks.twins import OTHER_SHAPES, TWINS, Twins

NETWORK = {"activation": "tanh", "batch_size": 32}
PAIRS: dict[str, tuple[Callable, Callable]] = {
    "linear regression": (algorithms.LinearRegression, linear_model.LinearRegression),
    "logistic regression": (partial(algorithms.LogisticRegression, l2=1), linear_model.LogisticRegression),
    "LDA": (algorithms.LDA, discriminant_analysis.LinearDiscriminantAnalysis),
    "tree": (partial(algorithms.DecisionTree, "gini", binary=True), tree.DecisionTreeClassifier),
    "MLP": (
        partial(algorithms.MLP, (8, 8), optimizer="adam", learning_rate=0.01, epochs=30, seed=0, **NETWORK),
        partial(
            neural_network.MLPClassifier,
            (8, 8),
            alpha=0,
            learning_rate_init=0.01,
            max_iter=30,
            n_iter_no_change=30,
            random_state=0,
            **NETWORK,
        ),
    ),
    "Gaussian SVM": (partial(algorithms.SVC, "gaussian", sigma=0.5), partial(svm.SVC, gamma=2)),
    "naive Bayes": (partial(algorithms.NaiveBayes, ddof=0), naive_bayes.GaussianNB),
}
GRID = np.stack(np.meshgrid(np.linspace(-2, 3, 200), np.linspace(-1.5, 2, 200)), axis=-1).reshape(-1, 2)


def job(make: Callable, X: np.ndarray, y: np.ndarray, grid: np.ndarray | None) -> object:
    model = make().fit(X, y)
    if grid is not None:
        model.predict(grid)
    return model


def compare(name: str, X: np.ndarray, y: np.ndarray, grid: np.ndarray | None, note: str = "") -> float:
    jobs = [partial(job, make, X, y, grid) for make in PAIRS[name]]
    ours, theirs = race(*jobs)
    tracemalloc.start()
    model = jobs[0]()
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    accuracies = [np.mean((fitted.predict(X[:5000]) > 0.5) == y[:5000]) for fitted in (model, jobs[1]())]
    print(
        f"{name + note:32} {len(X):6} rows  {1000 * ours:8.1f} ms  ratio {ours / theirs:.2f}  peak {peak:4.0f} MB"
        f"  accuracy {accuracies[0]:.3f} against {accuracies[1]:.3f}",
        flush=True,
    )
    return ours / theirs


def first_table(sizes: Sequence[int]) -> None:
    for rows in sizes:
        X, y = make_moons(rows, noise=0.25, random_state=0)
        print(f"geometric mean {geometric_mean([compare(name, X, y, GRID) for name in PAIRS]):.2f}\n")
    X, y = make_classification(5_000, 20, n_informative=10, random_state=0)
    compare("tree", X, y, None, ", 20 columns")
    compare("logistic regression", X, y, None, ", 20 columns")
    compare("logistic regression", *make_moons(5_000, noise=0.25, random_state=0), None, ", fit only")


def compare_twins(name: str, twins: Twins, rows: int) -> float:
    task, rows = twins.task, min(rows, twins.most_rows)
    X, y = task.table(rows)
    outputs = {}

    def attempt(make: Callable) -> None:
        outputs[make] = task.run(make(), X, y)

    ours, theirs = race(partial(attempt, twins.ours), partial(attempt, twins.theirs), clock=time.process_time)
    reached = [task.quality(output, X, y) for output in outputs.values()]
    print(
        f"{name:32} {rows:6} rows  {1000 * ours:8.1f} ms  ratio {ours / theirs:.2f}"
        f"  quality {reached[0]:.3f} against {reached[1]:.3f}",
        flush=True,
    )
    return ours / theirs


def second_table(names: Sequence[str], sizes: Sequence[int]) -> None:
    for rows in sizes:
        summarise({name: compare_twins(name, TWINS[name], rows) for name in names})
    if shapes := {name: shape for name, shape in OTHER_SHAPES.items() if name.split(",")[0] in names}:
        summarise({name: compare_twins(name, *shape) for name, shape in shapes.items()})


def summarise(ratios: dict[str, float]) -> None:
    worst = max(ratios, key=ratios.__getitem__)
    print(f"geometric mean {geometric_mean(ratios.values()):.2f}, worst {ratios[worst]:.2f} ({worst})\n")


def main() -> None:
    warnings.simplefilter("ignore")  # scikit-learn warns that it stopped at the rounds asked for.
    sizes = [int(word) for word in sys.argv[1:] if word.isdigit()]
    names = [word for word in sys.argv[1:] if not word.isdigit()]
    if unknown := set(names) - {"second", *TWINS}:
        sys.exit(f"no twin for {', '.join(sorted(unknown))}: choose from {', '.join(TWINS)}")
    if not names:
        first_table(sizes or (500, 5_000, 50_000))
    second_table(names if names and "second" not in names else list(TWINS), sizes or (500, 5_000))


if __name__ == "__main__":
    main()
