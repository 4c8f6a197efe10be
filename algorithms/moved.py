"""Submodules that students' programs import under their old names."""

import sys
from importlib import import_module

MOVED = {
    "backprop": "neural.backprop", "baselines": "evaluation.baselines", "bayes_rule": "bayes.risk",
    "bias_variance": "evaluation.bias_variance", "em": "bayes.em", "features": "linear.features",
    "gaussians": "bayes.gaussian", "hypotheses": "intro.hypotheses", "imbalance": "linear.imbalance",
    "inductive_bias": "intro.inductive_bias", "kernels": "core.kernels", "likelihood": "bayes.likelihood",
    "linear_regression": "linear.regression", "links": "linear.links", "logistic": "linear.logistic",
    "metrics": "evaluation.metrics", "mlp": "neural.mlp", "multiclass": "linear.multiclass",
    "naive_bayes": "bayes.naive", "perceptron": "neural.perceptron", "ranking": "evaluation.ranking",
    "semi_naive": "bayes.semi_naive", "significance": "evaluation.significance", "smo": "svm.smo",
    "splits": "evaluation.splits", "surrogates": "svm.surrogates", "tree_criteria": "trees.criteria",
}  # fmt: skip


def keep_old_names(package: str) -> None:
    for old, new in MOVED.items():
        module = sys.modules[f"{package}.{old}"] = import_module(f"{package}.{new}")
        setattr(sys.modules[package], old, module)
