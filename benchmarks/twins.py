"""The estimators of the second table, each beside its twin in scikit-learn, with settings that ask for the same work."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from sklearn import (
    cluster,
    compose,
    decomposition,
    discriminant_analysis,
    dummy,
    ensemble,
    feature_selection,
    impute,
    linear_model,
    manifold,
    metrics,
    mixture,
    multiclass,
    naive_bayes,
    neighbors,
    neural_network,
    pipeline,
    preprocessing,
    tree,
)
from sklearn.datasets import make_blobs, make_classification, make_friedman1, make_moons

from algorithms import bayes, clustering, ensembles, evaluation, linear, neural, reduction, selection, trees, workbench
from algorithms.core.base import Array
from algorithms.ensembles.bagging import default_k

COLUMNS = 20


class Task(NamedTuple):
    """`run` is timed. `quality` judges what it returns, so that speed cannot come from doing less."""

    table: Callable[[int], tuple[Array, Array]]
    run: Callable[[Any, Array, Array], Any]
    quality: Callable[[Any, Array, Array], float]


class Twins(NamedTuple):
    task: Task
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    most_rows: int = 1_000_000  # Methods on all pairs of rows stop where their labs do.


def _predicting(table: Callable[[int], tuple[Array, Array]], score: Callable[[Array, Array], float]) -> Task:
    """Fit on the even rows, and predict the odd ones."""
    return Task(
        lambda rows: table(2 * rows),
        lambda model, X, y: model.fit(X[::2], y[::2]).predict(X[1::2]),
        lambda predicted, X, y: score(y[1::2], predicted),
    )


def _classes(rows: int, count: int = 2, columns: int = COLUMNS) -> tuple[Array, Array]:
    return make_classification(rows, columns, n_informative=10, n_redundant=0, n_classes=count, random_state=0)


def _numbers(rows: int, columns: int = COLUMNS) -> tuple[Array, Array]:
    X, y = make_friedman1(rows, columns, noise=1, random_state=0)
    return preprocessing.scale(X), y + 5


def _counts(rows: int) -> tuple[Array, Array]:
    X, y = _classes(rows)
    return np.random.default_rng(0).poisson(np.exp(X / 4)), y


def _blobs(rows: int) -> tuple[Array, Array]:
    """Far enough apart that both k-means++ draws find all eight. Otherwise luck would set the number of rounds."""
    return make_blobs(rows, COLUMNS, centers=8, random_state=0)


def _distances(rows: int) -> tuple[Array, Array]:
    X, y = _classes(rows)
    return metrics.pairwise_distances(X), y


def _neighbours_agree(Z: Array, X: Array, y: Array) -> float:
    nearest = neighbors.NearestNeighbors(n_neighbors=1).fit(Z[:5000]).kneighbors(return_distance=False)[:, 0]
    return float(np.mean(y[nearest] == y[:5000]))


TWO, FIVE = (_predicting(partial(_classes, count=count), metrics.accuracy_score) for count in (2, 5))
NUMBER, WORDS = _predicting(_numbers, metrics.r2_score), _predicting(_counts, metrics.accuracy_score)
GROUPS = Task(_blobs, lambda model, X, y: model.fit(X).labels_, lambda found, X, y: metrics.rand_score(y, found))
MIXTURE = GROUPS._replace(run=lambda model, X, y: model.fit(X).predict(X))
EMBEDDING = Task(_classes, lambda model, X, y: model.fit_transform(X), _neighbours_agree)
METRIC = EMBEDDING._replace(run=lambda model, X, y: model.fit(X, y).transform(X))
SELECTION = METRIC._replace(
    table=_numbers, quality=lambda Z, X, y: linear_model.LinearRegression().fit(Z, y).score(Z, y)
)


def _coded(model: Any, X: Array, y: Array) -> Array:
    return model.fit(X).transform(X) @ model.components_


CODING = Task(_blobs, _coded, lambda rebuilt, X, y: metrics.r2_score(X, rebuilt))
LDA, NETWORK = discriminant_analysis.LinearDiscriminantAnalysis, {"activation": "tanh", "batch_size": 32}


def _forests(task: Task, columns: int = COLUMNS) -> Twins:
    theirs = partial(ensemble.RandomForestClassifier, 100, max_features=default_k(columns), random_state=0)
    return Twins(task, ensembles.RandomForest, theirs)


def _their_stack() -> ensemble.StackingClassifier:
    members = [("tree", tree.DecisionTreeClassifier(criterion="entropy")), ("lda", LDA())]
    return ensemble.StackingClassifier([*members, ("bayes", naive_bayes.GaussianNB())], linear_model.RidgeClassifier())


TWINS = {
    "Majority": Twins(TWO, evaluation.Majority, dummy.DummyClassifier),
    "Mean": Twins(NUMBER, evaluation.Mean, dummy.DummyRegressor),
    "LinkedRegression": Twins(
        NUMBER,
        linear.LinkedRegression,
        partial(compose.TransformedTargetRegressor, func=np.log, inverse_func=np.exp, check_inverse=False),
    ),
    "SoftmaxRegression": Twins(FIVE, linear.SoftmaxRegression, partial(linear_model.LogisticRegression, C=np.inf)),
    "OneVsOne": Twins(FIVE, partial(linear.OneVsOne, linear.LDA), partial(multiclass.OneVsOneClassifier, LDA())),
    "OneVsRest": Twins(FIVE, partial(linear.OneVsRest, linear.LDA), partial(multiclass.OneVsRestClassifier, LDA())),
    "ECOC": Twins(
        FIVE,
        partial(linear.ECOC, linear.LDA),
        partial(multiclass.OutputCodeClassifier, LDA(), code_size=9 / 5, random_state=0),
    ),
    "RegressionTree": Twins(NUMBER, partial(trees.RegressionTree, 8), partial(tree.DecisionTreeRegressor, max_depth=8)),
    "MLPRegressor": Twins(
        NUMBER,
        partial(neural.MLPRegressor, (8, 8), optimizer="adam", learning_rate=0.01, epochs=30, **NETWORK),
        partial(
            neural_network.MLPRegressor,
            hidden_layer_sizes=(8, 8),
            alpha=0,
            learning_rate_init=0.01,
            max_iter=30,
            n_iter_no_change=30,
            random_state=0,
            **NETWORK,
        ),
    ),
    "GaussianBayes": Twins(FIVE, bayes.GaussianBayes, discriminant_analysis.QuadraticDiscriminantAnalysis),
    "MultinomialNB": Twins(WORDS, bayes.MultinomialNB, naive_bayes.MultinomialNB),
    "AdaBoost": Twins(TWO, partial(ensembles.AdaBoost, criterion="gini"), ensemble.AdaBoostClassifier),
    "Bagging": Twins(
        TWO,
        partial(ensembles.Bagging, trees.DecisionTree("gini")),
        partial(ensemble.BaggingClassifier, n_estimators=25, random_state=0),
    ),
    "RandomForest": _forests(TWO),
    "GradientBoosting": Twins(NUMBER, ensembles.GradientBoosting, ensemble.GradientBoostingRegressor),
    "Stacking": Twins(TWO, ensembles.Stacking, _their_stack),
    "KMeans": Twins(GROUPS, partial(clustering.KMeans, 8), partial(cluster.KMeans, 8, tol=0, random_state=0)),
    "GaussianMixture": Twins(
        MIXTURE,
        partial(clustering.GaussianMixture, 8),
        partial(mixture.GaussianMixture, 8, tol=1e-6, max_iter=300, random_state=0),
    ),
    "DBSCAN": Twins(GROUPS, partial(clustering.DBSCAN, 5, 5), partial(cluster.DBSCAN, 5, min_samples=5)),
    "AGNES": Twins(
        GROUPS, partial(clustering.AGNES, 8), partial(cluster.AgglomerativeClustering, 8, linkage="complete"), 1500
    ),
    "KNN": Twins(TWO, reduction.KNN, neighbors.KNeighborsClassifier),
    "KNNRegressor": Twins(NUMBER, reduction.KNNRegressor, neighbors.KNeighborsRegressor),
    "PCA": Twins(EMBEDDING, partial(reduction.PCA, 10), partial(decomposition.PCA, 10)),
    "MDS": Twins(
        EMBEDDING._replace(table=_distances),
        partial(reduction.MDS, 2),
        partial(manifold.ClassicalMDS, 2, metric="precomputed"),
        700,
    ),
    "KernelPCA": Twins(
        EMBEDDING,
        partial(reduction.KernelPCA, 2, 10),
        partial(decomposition.KernelPCA, 2, kernel="rbf", gamma=1 / 200),
        700,
    ),
    "Isomap": Twins(EMBEDDING, partial(reduction.Isomap, 2, 10), partial(manifold.Isomap, n_neighbors=10), 700),
    "LLE": Twins(
        EMBEDDING, partial(reduction.LLE, 2, 10), partial(manifold.LocallyLinearEmbedding, n_neighbors=10), 700
    ),
    "NCA": Twins(METRIC, reduction.NCA, partial(neighbors.NeighborhoodComponentsAnalysis, max_iter=40), 600),
    # Their penalty is per row, so one value cannot match at every size.
    "Lasso": Twins(
        NUMBER._replace(run=lambda make, X, y: NUMBER.run(make(len(y) // 2), X, y)),
        lambda: lambda rows: selection.Lasso(0.1 * rows),
        lambda: lambda rows: linear_model.Lasso(0.05),
    ),
    "LassoSelection": Twins(
        SELECTION,
        partial(selection.LassoSelection, 4),
        partial(feature_selection.SelectFromModel, linear_model.Lars(n_nonzero_coefs=4), threshold=1e-12),
    ),
    "DictionaryLearning": Twins(
        CODING,
        partial(selection.DictionaryLearning, 10, 2, 10),
        partial(decomposition.DictionaryLearning, 10, max_iter=10, fit_algorithm="cd", transform_algorithm="lasso_cd"),
        1000,
    ),
    "Preparation": Twins(
        EMBEDDING,
        workbench.Preparation,
        lambda: pipeline.make_pipeline(impute.SimpleImputer(), preprocessing.StandardScaler()),
    ),
}
MOONS = _predicting(partial(make_moons, noise=0.25, random_state=0), metrics.accuracy_score)
WIDE = TWINS["Lasso"].task._replace(table=lambda rows: _numbers(2 * rows, 400))
# Shapes that stress one method, with the rows to take.
OTHER_SHAPES = {
    "RandomForest, 2 columns": (_forests(MOONS, 2), 5000),
    "RandomForest, 5 classes": (_forests(FIVE), 5000),
    "KMeans": (TWINS["KMeans"], 100_000),
    "KMeans, no structure, one start": (
        Twins(
            GROUPS._replace(table=_classes),
            partial(clustering.KMeans, 8, np.eye(8, COLUMNS)),
            partial(cluster.KMeans, 8, init=np.eye(8, COLUMNS), tol=0),
        ),
        20_000,
    ),
    "KNN, 2 columns": (TWINS["KNN"]._replace(task=MOONS), 1000),
    "KNN, 2 columns, more rows": (TWINS["KNN"]._replace(task=MOONS), 20_000),
    "PCA, 100 columns": (TWINS["PCA"]._replace(task=EMBEDDING._replace(table=partial(_classes, columns=100))), 100_000),
    "Lasso": (TWINS["Lasso"], 100_000),
    "Lasso, 400 columns": (TWINS["Lasso"]._replace(task=WIDE), 100),
}
