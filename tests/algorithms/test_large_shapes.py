"""The short cuts for large tables and many classes give the answers of the long way."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model, svm

from algorithms import SVC, LinearRegression, LogisticRegression
from algorithms.clustering.agnes import LINKAGES, agglomerate
from algorithms.core.distances import distance_matrix
from algorithms.core.tables import encode, find_values
from algorithms.linear import OneVsOne
from algorithms.reduction.eigen import leading
from algorithms.reduction.neighbours import k_least


def classes(rows, columns, count):
    rng = np.random.default_rng(0)
    y = np.append(np.arange(count), rng.integers(count, size=rows - count))
    return rng.normal(size=(rows, columns)) + rng.normal(size=(count, columns))[y], y


@pytest.mark.parametrize("drawn", [np.arange(40), np.arange(40) % 25], ids=["distinct", "repeated"])
def test_wide_linear_models_match_scikit_learn(drawn):
    X, y = (part[drawn] for part in classes(40, 90, 2))
    theirs = linear_model.LogisticRegression(C=2, solver="newton-cholesky", tol=1e-10).fit(X, y)
    assert LogisticRegression(0.5).fit(X, y).coef_ == pytest.approx(theirs.coef_[0], abs=1e-6)
    least = np.linalg.pinv(X - X.mean(axis=0), rcond=1e-10) @ (y - y.mean())
    assert LinearRegression().fit(X, y).coef_ == pytest.approx(least, abs=1e-9)


def test_wide_rows_that_depend_on_each_other_still_give_the_least_norm():
    X, y = classes(30, 60, 2)
    X[2] = (X[0] + X[1]) / 2
    least = np.linalg.pinv(X - X.mean(axis=0), rcond=1e-10) @ (y - y.mean())
    assert LinearRegression().fit(X, y).coef_ == pytest.approx(least, abs=1e-9)


@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("kernel", ["linear", "poly", "gaussian", "laplacian"])
def test_pairs_solved_side_by_side_match_those_solved_alone(kernel, C):
    X, y = classes(90, 3, 9)
    together, alone = SVC(kernel, C).fit(X, y), OneVsOne(lambda: SVC(kernel, C)).fit(X, y)
    expected = alone.scores(X)
    assert together.converged_
    assert together.pairs_.scores(X) == pytest.approx(expected, abs=1e-4)
    assert together.pairs_.learners_[5].decision_function(X) == pytest.approx(expected[:, 5], abs=1e-4)


def test_many_classes_far_from_the_origin_match_scikit_learn():
    X, y = classes(200, 4, 12)
    theirs = svm.SVC(C=3, gamma=0.5, tol=1e-8, decision_function_shape="ovo").fit(X, y)
    ours = SVC("gaussian", 3).fit(X + 1e6, y)
    assert ours.pairs_.scores(X + 1e6) == pytest.approx(theirs.decision_function(X), abs=1e-4)
    assert set(ours.support_) == set(theirs.support_)


def test_numbers_beside_words_keep_every_kind_of_gap():
    table = np.array([[1, None, pd.NA, "a"], [2.5, 3.0, 4, "b"]], dtype=object)
    values = find_values(table)
    assert values == [None, None, None, ("a", "b")]
    np.testing.assert_equal(encode(table, values), [[1, 2.5], [np.nan, 3], [np.nan, 4], [0, 1]])


@pytest.mark.parametrize("top", [(9, 8, 7), (9, 9, 9), (9, 0, 0), (1.001, 1.0005, 1)], ids=str)
def test_the_leading_eigenpairs_of_a_large_matrix(top):
    rng = np.random.default_rng(0)
    Q, rest = np.linalg.qr(rng.normal(size=(300, 300))).Q, min(top) * rng.random(296)
    A = Q * [*top, -20, *rest] @ Q.T
    values, vectors = leading(A, 2)
    assert values == pytest.approx(top[:2], abs=1e-10)
    assert A @ vectors == pytest.approx(vectors * values, abs=1e-9)
    assert vectors.T @ vectors == pytest.approx(np.eye(2), abs=1e-10)


def test_the_nearest_of_many_rows_with_ties_go_by_position():
    distances = np.random.default_rng(0).integers(200, size=(30, 1003)).astype(float)
    assert k_least(distances, 6).tolist() == np.argsort(distances, axis=1, kind="stable")[:, :6].tolist()


@pytest.mark.parametrize("linkage", LINKAGES)
def test_agnes_with_many_ties_merges_the_first_closest_pair(linkage):
    D = distance_matrix(np.random.default_rng(0).integers(4, size=(25, 3)))
    clusters = {i: [i] for i in range(len(D))}
    for merge in agglomerate(D, linkage):
        gaps = {(i, j): LINKAGES[linkage](D[np.ix_(clusters[i], clusters[j])]) for i, j in combinations(clusters, 2)}
        assert merge.height == pytest.approx(min(gaps.values()))
        assert merge[:2] == next(pair for pair, gap in gaps.items() if gap <= merge.height + 1e-9)
        clusters[merge.kept] += clusters.pop(merge.joined)
