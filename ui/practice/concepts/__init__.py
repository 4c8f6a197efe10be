"""Concept questions, by chapter."""

from ui.chapters.bayes.practice import concepts as bayes
from ui.chapters.evaluation.practice import concepts as evaluation
from ui.chapters.intro.practice import concepts as intro
from ui.chapters.linear.practice import concepts as linear
from ui.chapters.neural.practice import concepts as neural
from ui.chapters.svm.practice import concepts as svm
from ui.chapters.trees.practice import concepts as trees

CONCEPTS = {
    "intro": intro.CONCEPTS,
    "evaluation": evaluation.CONCEPTS,
    "linear": linear.CONCEPTS,
    "trees": trees.CONCEPTS,
    "neural": neural.CONCEPTS,
    "svm": svm.CONCEPTS,
    "bayes": bayes.CONCEPTS,
}
