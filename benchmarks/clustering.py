"""Time and peak memory of clustering large tables: `python -m benchmarks.clustering`."""

import tracemalloc

import numpy as np

from algorithms.clustering import AGNES, DBSCAN, GaussianMixture, KMeans
from algorithms.core.base import Array
from benchmarks.common import race


def table(rows: int, columns: int, spread: float) -> Array:
    """Eight blobs. With no spread there is nothing to find, which is k-means' slowest case."""
    rng = np.random.default_rng(0)
    return spread * rng.normal(size=(8, columns))[np.arange(rows) % 8] + rng.normal(size=(rows, columns))


def measure(name: str, model: KMeans | GaussianMixture | DBSCAN | AGNES, X: Array) -> None:
    (seconds,) = race(lambda: model.fit(X), seconds=4)
    tracemalloc.start()
    model.fit(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    rounds = f" (rounds: {model.n_iter_})" if hasattr(model, "n_iter_") else ""
    print(f"| {name}{rounds} | {len(X):,} × {X.shape[1]} | {seconds:.2f} s | {peak / 2**20:.0f} MB |")


def main() -> None:
    print("| Method | Table | Time | Peak memory |\n|---|---|---|---|")
    measure("k-means, 8 blobs", KMeans(8), table(100_000, 20, 2))
    measure("k-means, no structure", KMeans(8), table(100_000, 20, 0))
    measure("Gaussian mixture, 8 blobs", GaussianMixture(8), table(100_000, 20, 2))
    measure("DBSCAN", DBSCAN(0.2, 5), table(20_000, 2, 5))
    measure("DBSCAN", DBSCAN(4, 5), table(20_000, 20, 2))
    measure("DBSCAN, every row within ε of every other", DBSCAN(1000, 5), table(20_000, 20, 2))
    measure("AGNES", AGNES(8), table(5_000, 20, 2))


if __name__ == "__main__":
    main()
