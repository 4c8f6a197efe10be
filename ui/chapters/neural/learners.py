"""The learners of chapter 5. Whole batches and Adam reach a fit in few steps, which cross-validation needs."""

from algorithms.neural.mlp import MLP, MLPRegressor
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

LEARNERS = [
    Learner(
        "mlp",
        T("BP 神经网络", "BP network"),
        lambda: MLP((24,), "relu", "adam", learning_rate=0.1, batch_size=None, epochs=60, l2=0.003),
    ),
    Learner(
        "mlp-regression",
        T("BP 神经网络", "BP network"),
        lambda: MLPRegressor(
            (8,), "tanh", "adam", learning_rate=0.1, batch_size=None, epochs=200, l2=0.02, scale_target=True
        ),
        regression=True,
    ),
]
