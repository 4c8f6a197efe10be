"""The learners of chapter 7."""

from algorithms.bayes.naive import NaiveBayes
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

LEARNERS = [Learner("naive-bayes", T("朴素贝叶斯", "Naive Bayes"), lambda: NaiveBayes(laplace=True), mixed=True)]
