"""Chapters 10 and 11 on large tables. The methods that need all pairs run on the sample that their labs take."""

import tracemalloc
from collections.abc import Callable

import numpy as np

from algorithms.core.distances import distance_matrix
from algorithms.reduction import KNN, LLE, MDS, NCA, PCA, Isomap, KernelPCA
from algorithms.selection import LVW, Lasso, Relief, SubsetSearch
from benchmarks.common import race
from ui.chapters.reduction.manifold.model import MOST_ROWS
from ui.chapters.selection.subsets.compare_view import MOST_COMPARED
from ui.chapters.selection.subsets.model import MOST_ROWS as MOST_RANKED

SECONDS, MEGABYTES = 2, 500


def main() -> None:
    rng = np.random.default_rng(0)
    X = rng.normal(size=(100_000, 100))
    target = X[:, :10].sum(axis=1) + rng.normal(size=len(X))
    some, ranked, compared, y = X[:MOST_ROWS], X[:MOST_RANKED], X[:MOST_COMPARED], target > 0
    wide, plane = X[:400].reshape(100, 400), X[: 130**2, :2]
    jobs: dict[str, Callable[[], object]] = {
        "PCA, 100,000 × 100": lambda: PCA(10).fit_transform(X),
        f"MDS, {MOST_ROWS} × 100": lambda: MDS(2).fit_transform(distance_matrix(some)),
        f"kernel PCA, {MOST_ROWS} × 100": lambda: KernelPCA(2, 10).fit(some),
        f"Isomap, {MOST_ROWS} × 100": lambda: Isomap(2, 40).fit(some),
        f"LLE, {MOST_ROWS} × 100": lambda: LLE(2, 40).fit(some),
        "NCA, 600 × 2": lambda: NCA().fit(X[:600, :2], y[:600]),
        "kNN, 1,000 × 2, 130² mesh": lambda: KNN(50).fit(plane[:1000], y[:1000]).predict(plane),
        "kNN, 5,000 × 100, 2,000 asked": lambda: KNN().fit(X[:5000], y[:5000]).predict(X[-2000:]),
        "LASSO, 100,000 × 100": lambda: Lasso(2000).fit(X, target),
        "LASSO, 100 × 400": lambda: Lasso(10).fit(wide, target[:100]),
        f"Relief, {MOST_RANKED:,} × 100": lambda: Relief().fit(ranked, y[:MOST_RANKED]),
        f"backward search, {MOST_RANKED:,} × 100": lambda: SubsetSearch(None, "backward").fit(ranked, y[:MOST_RANKED]),
        f"LVW, {MOST_COMPARED} × 100": lambda: LVW().fit(compared, y[:MOST_COMPARED]),
    }
    for name, job in jobs.items():
        (seconds,) = race(job, seconds=1)
        tracemalloc.start()
        job()
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        print(f"{name:32} {seconds:6.3f} s  peak {peak:4.0f} MB{'  OVER' * (seconds > SECONDS or peak > MEGABYTES)}")


if __name__ == "__main__":
    main()
