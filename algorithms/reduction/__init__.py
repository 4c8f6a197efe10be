"""Chapter 10: dimensionality reduction and metric learning."""

from .manifold import LLE, Isomap
from .metric import NCA
from .neighbours import KNN, KNNRegressor, nearest_over_farthest
from .pca import PCA, split_scatter
from .scaling import MDS, KernelPCA

__all__ = [
    "KNN",
    "LLE",
    "MDS",
    "NCA",
    "PCA",
    "Isomap",
    "KNNRegressor",
    "KernelPCA",
    "nearest_over_farthest",
    "split_scatter",
]
