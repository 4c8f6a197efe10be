"""Chapter 9: clustering."""

from ..core.distances import cosine, jaccard, minkowski, pearson, vdm
from .agnes import AGNES, agglomerate
from .dbscan import DBSCAN
from .kmeans import KMeans
from .lvq import lvq
from .mixture import GaussianMixture
from .validity import internal_indices, pair_counts

__all__ = [
    "AGNES", "DBSCAN", "GaussianMixture", "KMeans",
    "agglomerate", "cosine", "internal_indices", "jaccard", "lvq", "minkowski", "pair_counts", "pearson", "vdm",
]  # fmt: skip
