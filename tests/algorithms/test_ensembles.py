import numpy as np
from pytest import approx
from sklearn import ensemble, linear_model, neighbors, tree

from algorithms.ensembles.regression import Bagging, Boosting, Stacking
from algorithms.evaluation.baselines import NearestNeighbour, Stump
from algorithms.evaluation.bias_variance import decompose, polynomial_predictions
from algorithms.evaluation.splits import bootstrap, k_fold
from algorithms.linear.regression import LinearRegression

rng = np.random.default_rng(0)
X, NEW = rng.normal(size=(2, 60, 3))
Y = np.sin(X[:, 1]) + X[:, 0] + 0.2 * rng.normal(size=60)


def agree(ours, theirs, columns=slice(None)):
    found, expected = (model.fit(X[:, columns], Y).predict(NEW[:, columns]) for model in (ours, theirs))
    return found == approx(expected)


def test_members_agree_with_scikit_learn():
    assert agree(Stump(), tree.DecisionTreeRegressor(max_depth=1))
    assert agree(NearestNeighbour(), neighbors.KNeighborsRegressor(1))
    assert agree(NearestNeighbour(), tree.DecisionTreeRegressor(), [0])
    assert Stump().fit([1, 1, 1], [1, 2, 6]).predict([0, 5]).tolist() == [3, 3]


def test_boosting_agrees_with_scikit_learn():
    assert agree(
        Boosting(Stump, 15), ensemble.GradientBoostingRegressor(n_estimators=15, max_depth=1, learning_rate=0.5)
    )


def test_stacking_agrees_with_scikit_learn():
    members = [("line", linear_model.LinearRegression()), ("stump", tree.DecisionTreeRegressor(max_depth=1))]
    theirs = ensemble.StackingRegressor(members, linear_model.Ridge(0.5 * Y.var()), cv=k_fold(60, 5))
    assert agree(Stacking([LinearRegression, Stump], l2=0.5), theirs)


def test_bagging_averages_bootstrap_fits():
    each = [neighbors.KNeighborsRegressor(1).fit(X[rows], Y[rows]).predict(NEW) for rows, _ in bootstrap(60, 5)]
    assert Bagging(NearestNeighbour, 5).fit(X, Y).predict(NEW) == approx(np.mean(each, axis=0))


def test_decomposition_by_hand():
    parts = decompose([[1, 1], [5, 5]], labels=[3, 1], truth=[2, 2])
    assert (parts.bias2, parts.variance, parts.noise, parts.error) == (1, 4, 1, 6)


def test_many_polynomials_at_once_agree_with_numpy():
    x, y = np.random.default_rng(1).uniform(-1, 1, (2, 4, 12))
    at = np.linspace(-1, 1, 7)
    found = polynomial_predictions(x, y, at, 5)
    expected = [[np.polyval(np.polyfit(*rows, degree), at) for rows in zip(x, y)] for degree in range(1, 6)]
    np.testing.assert_allclose(found, expected, atol=1e-8)
    assert len(polynomial_predictions(np.tile(x[:, :3], 4), y, at, 5)) == 2
