"""The learners' defaults hold up beside scikit-learn's on wide, many-class and small tables."""

import numpy as np
import pytest
from sklearn import datasets, discriminant_analysis, linear_model, naive_bayes, neural_network, svm, tree
from sklearn.compose import TransformedTargetRegressor
from sklearn.metrics import accuracy_score, r2_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from datasets.samples import Attribute, Samples
from ui.kit import learners

RIVALS = {
    "logistic": linear_model.LogisticRegression(),
    "lda": discriminant_analysis.LinearDiscriminantAnalysis(),
    "tree": tree.DecisionTreeClassifier(criterion="entropy", random_state=0),
    "mlp": neural_network.MLPClassifier(random_state=0),
    "linear-svm": svm.SVC(kernel="linear"),
    "gaussian-svm": svm.SVC(),
    "naive-bayes": naive_bayes.GaussianNB(),
    "linear-regression": linear_model.LinearRegression(),
    "mlp-regression": neural_network.MLPRegressor(random_state=0),
    "gaussian-svr": svm.SVR(),
}
CLASSES = [
    (*datasets.load_breast_cancer(return_X_y=True), 300),
    (*datasets.load_digits(return_X_y=True), 300),
    (*datasets.make_blobs(800, 16, centers=26, cluster_std=5, random_state=0), 400),
    (*datasets.load_wine(return_X_y=True), 30),
]
NUMBERS = [
    (*datasets.load_diabetes(return_X_y=True), 250),
    (*datasets.make_friedman1(400, noise=1, random_state=0), 200),
]


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("id", RIVALS)
def test_defaults(id):
    regression = id not in learners.offered()
    for X, y, size in NUMBERS if regression else CLASSES:
        classes = () if regression else tuple(map(str, np.unique(y)))
        rows = Samples(X, y, np.arange(len(y)), (Attribute(""),) * X.shape[1], "y", classes, (), "", standardise=True)
        train = rows.choose(size)
        rival = make_pipeline(StandardScaler(), RIVALS[id])
        rival = TransformedTargetRegressor(rival, transformer=StandardScaler()) if regression else rival
        ours = learners.fit(learners.offered(regression=regression)[id], rows.take(train)).predict(rows.take(~train))
        score = r2_score if regression else accuracy_score
        assert score(y[~train], ours) > rival.fit(X[train], y[train]).score(X[~train], y[~train]) - 0.06
