"""The learners of chapter 6."""

from algorithms.svm import SVC, SVR

from ..text import T
from .base import Learner

LEARNERS = [
    Learner("linear-svm", T("线性 SVM", "Linear SVM"), lambda: SVC("linear")),
    Learner("gaussian-svm", T("高斯核 SVM", "Gaussian SVM"), lambda: SVC("gaussian", sigma="scale")),
    Learner(
        "gaussian-svr",
        T("高斯核 SVR", "Gaussian SVR"),
        lambda: SVR("gaussian", sigma="scale", scale_target=True),
        regression=True,
    ),
]
