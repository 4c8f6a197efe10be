"""The learners of chapter 3."""

from algorithms.linear.lda import LDA
from algorithms.linear.logistic import LogisticRegression
from algorithms.linear.regression import LinearRegression
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

LEARNERS = [
    # Wide tables are separable, and without a penalty the weights would run off to wherever they stop.
    Learner("logistic", T("对数几率回归", "Logistic regression"), lambda: LogisticRegression(l2=0.1)),
    Learner("lda", T("线性判别分析", "LDA"), LDA),
    Learner("linear-regression", T("线性回归", "Linear regression"), LinearRegression, regression=True),
]
