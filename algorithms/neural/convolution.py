"""Convolution and pooling on one channel, and the sizes of a convolutional network (section 5.6)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array

Shape = tuple[int, int, int]  # Height, width, channels.


class WindowSizeError(AlgorithmError):
    def __init__(self, window: Sequence[int], image: Sequence[int]) -> None:
        super().__init__(f"a window of {window} does not fit in {image}")
        self.window, self.image = window, image


def windows(image: ArrayLike, shape: Sequence[int], stride: int = 1, padding: int = 0) -> Array:
    """(rows, columns, *shape): what each output cell sees. A window that would stick out is left out."""
    if np.ndim(image) != 2 or len(shape) != 2 or min(stride, *shape) < 1 or padding < 0:
        raise ValueError("the image and the window must be matrices, with stride ≥ 1 and padding ≥ 0")
    padded = np.pad(np.asarray(image, dtype=float), padding)
    if np.greater(shape, padded.shape).any():
        raise WindowSizeError(shape, padded.shape)
    return sliding_window_view(padded, tuple(shape))[::stride, ::stride]


def convolve(image: ArrayLike, kernel: ArrayLike, stride: int = 1, padding: int = 0) -> Array:
    """As in neural networks, the kernel is not flipped. The padding is zeros."""
    return np.einsum("ijuv,uv->ij", windows(image, np.shape(kernel), stride, padding), np.asarray(kernel, dtype=float))


def pool(image: ArrayLike, size: int = 2, stride: int | None = None, kind: str = "max") -> Array:
    """The "max" or "mean" of each window. By default they do not overlap."""
    if kind not in ("max", "mean"):
        raise ValueError('kind is "max" or "mean"')
    return getattr(windows(image, (size, size), size if stride is None else stride), kind)(axis=(2, 3))


class Layer(NamedTuple):
    kind: str  # conv, pool or dense
    size: int
    stride: int
    padding: int
    before: Shape
    after: Shape
    weights: int
    biases: int
    field: int  # The side of the patch of the input that one output depends on.

    @property
    def products(self) -> int:
        """Each weight is used once at each place of the output."""
        return self.weights * self.after[0] * self.after[1]


def layer_sizes(shape: Shape, layers: Sequence[Sequence[int]], dense: Sequence[int] = ()) -> list[Layer]:
    """Each of `layers` is (size, stride, padding, kernels), with 0 kernels for pooling. `dense` widths follow them."""
    found, field, jump = [], 1, 1
    for size, stride, padding, kernels in layers:
        padded = [side + 2 * padding for side in shape[:2]]
        if size > min(padded):
            raise WindowSizeError((size, size), padded)
        height, width = ((side - size) // stride + 1 for side in padded)
        field, jump = field + (size - 1) * jump, jump * stride
        kind, after = "conv" if kernels else "pool", (height, width, kernels or shape[2])
        found.append(Layer(kind, size, stride, padding, shape, after, size**2 * shape[2] * kernels, kernels, field))
        shape = after
    for width in dense:
        found.append(Layer("dense", 0, 0, 0, shape, (1, 1, width), math.prod(shape) * width, width, 0))
        shape = 1, 1, width
    return found
