"""What every exported estimator does alike, and the signatures that are promised."""

import inspect

import numpy as np
import pytest

import algorithms
from datasets import load

MELONS = load("watermelon_3_alpha")
X = MELONS[["密度", "含糖率"]]
PROMISED = {
    "LinearRegression": "l2",
    "LogisticRegression": "l2",
    "LDA": "",
    "DecisionTree": "criterion binary pruning max_depth tie_order",
    "Perceptron": "",
    "MLP": "hidden activation optimizer learning_rate batch_size epochs seed",
    "SVC": "kernel C sigma degree",
    "SVR": "kernel C epsilon sigma",
    "NaiveBayes": "laplace ddof",
}
pytestmark = pytest.mark.parametrize("name", PROMISED)


def problem(name):
    y = MELONS["好瓜"]
    return getattr(algorithms, name), 1.0 * (y == "是") if name in ("LinearRegression", "SVR") else y


def test_arguments_keep_their_names_and_order(name):
    promised = PROMISED[name].split()
    assert list(inspect.signature(getattr(algorithms, name)).parameters)[: len(promised)] == promised


def test_frames_lists_and_a_column_of_targets_give_the_same(name):
    make, y = problem(name)
    expected = make().fit(X.to_numpy(), y.to_numpy()).predict(X.to_numpy())
    for inputs, targets in ((X, y), (X.to_numpy().tolist(), list(y)), (X, y.to_frame())):
        assert make().fit(inputs, targets).predict(inputs).tolist() == pytest.approx(expected.tolist())


@pytest.mark.parametrize("asked", [[0.5, 0.3], [[0.5]], [[0.5, 0.3, 0.1]]])
def test_predicting_the_wrong_shape_is_refused(name, asked):
    make, y = problem(name)
    with pytest.raises(ValueError, match=r"\(m, 2\)"):
        make().fit(X, y).predict(asked)


@pytest.mark.parametrize(("rows", "targets"), [(17, 12), (12, 17), (0, 0)])
def test_rows_and_targets_must_pair_up(name, rows, targets):
    make, y = problem(name)
    with pytest.raises(ValueError, match="same rows"):
        make().fit(X[:rows], y[:targets])


def test_a_missing_target_is_refused(name):
    make, y = problem(name)
    with pytest.raises(ValueError, match=r"missing|NaN"):
        make().fit(X, y.where(np.arange(len(y)) > 0))


def test_a_frames_columns_are_matched_by_name(name):
    make, y = problem(name)
    model = make().fit(X, y)
    for method in ("predict", "predict_proba", "decision_function", "transform"):
        if use := getattr(model, method, None):
            np.testing.assert_array_equal(use(MELONS[MELONS.columns[::-1]]), use(X.to_numpy()))
            with pytest.raises(ValueError, match="密度"):
                use(X.rename(columns={"密度": "density"}))
