"""Chapter 10 on large tables: PCA on all of one, and the methods that need all pairs on the labs' sample."""

import tracemalloc
from collections.abc import Callable

import numpy as np

from algorithms.core.distances import distance_matrix
from algorithms.reduction import KNN, LLE, MDS, NCA, PCA, Isomap, KernelPCA
from benchmarks.common import race
from ui.chapters.reduction.manifold.model import MOST_ROWS

SECONDS, MEGABYTES = 2, 500


def main() -> None:
    rng = np.random.default_rng(0)
    table = rng.normal(size=(100_000, 100))
    some, y = table[:MOST_ROWS], table[:, 0] > 0
    jobs: dict[str, Callable[[], object]] = {
        "PCA, 100,000 × 100": lambda: PCA(10).fit_transform(table),
        f"MDS, {MOST_ROWS} × 100": lambda: MDS(2).fit_transform(distance_matrix(some)),
        f"kernel PCA, {MOST_ROWS} × 100": lambda: KernelPCA(2, 10).fit(some),
        f"Isomap, {MOST_ROWS} × 100": lambda: Isomap(2, 40).fit(some),
        f"LLE, {MOST_ROWS} × 100": lambda: LLE(2, 40).fit(some),
        "NCA, 600 × 2": lambda: NCA().fit(table[:600, :2], y[:600]),
        "kNN, 1,000 rows, 130² mesh": lambda: KNN(50).fit(table[:1000, :2], y[:1000]).predict(table[: 130**2, :2]),
    }
    for name, job in jobs.items():
        (seconds,) = race(job, seconds=0.5)
        tracemalloc.start()
        job()
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        print(f"{name:30} {seconds:5.2f} s  peak {peak:4.0f} MB{'  OVER' * (seconds > SECONDS or peak > MEGABYTES)}")


if __name__ == "__main__":
    main()
