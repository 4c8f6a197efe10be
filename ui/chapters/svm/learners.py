"""The learners of chapter 6."""

from algorithms.svm.machines import SVC, SVR
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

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
