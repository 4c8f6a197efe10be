"""The variants of chapters 3, 5 and 7 that exams ask for."""

import numpy as np
import pytest
from scipy import stats
from sklearn import linear_model, naive_bayes

from algorithms import MLP, NaiveBayes
from algorithms.bayes import MultinomialNB, TwoNormals, coin_mixture, fit_normal
from algorithms.bayes.priors import Beta, mean_posterior
from algorithms.linear import SoftmaxRegression
from algorithms.neural import Weights, bp_step

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(200, 2)) * [1, 50], RNG.integers(3, size=200)
X[:, 0] += Y


@pytest.mark.parametrize("hidden", ["sigmoid", "tanh", "relu", "linear"])
@pytest.mark.parametrize(
    ("output", "loss"),
    [
        ("tanh", "squared"),
        ("relu", "squared"),
        ("linear", "squared"),
        ("sigmoid", "cross_entropy"),
        ("softmax", "cross_entropy"),
    ],
)
def test_a_bp_step_goes_down_the_numerical_gradient(hidden, output, loss):
    rng = np.random.default_rng(3)
    net = Weights(*(rng.normal(size=shape) for shape in ((2, 4), 4, (4, 3), 3)))

    def step():
        return bp_step(net, [1, -0.5], [0, 1, 0], 1, hidden=hidden, output=output, loss=loss)

    done = step()
    assert done.delta.v.any()
    for weights, changes in zip(net[:4], done.delta):
        for at in np.ndindex(weights.shape):
            weights[at] += 1e-7
            assert (done.before.error - step().before.error) / 1e-7 == pytest.approx(changes[at], abs=1e-4)
            weights[at] -= 1e-7


def test_hidden_neurons_that_start_at_zero_stay_alike():
    first = MLP((3,), epochs=5, start="zeros").fit(X, Y).network_.layers[0]
    assert first.any() and np.allclose(first, first[0])


def test_softmax_regression_agrees_with_scikit_learn():
    twin = linear_model.LogisticRegression(C=1e12, solver="newton-cg", tol=1e-10).fit(X, Y)
    np.testing.assert_allclose(SoftmaxRegression().fit(X, Y).predict_proba(X), twin.predict_proba(X), atol=1e-5)


@pytest.mark.parametrize("priors", [None, [0.7, 0.2, 0.1]])
def test_naive_bayes_on_counts_and_with_given_priors(priors):
    counts = np.random.default_rng(1).poisson(1 + Y[:, None] * [0, 1, 0.3])
    for model, twin, rows in (
        (MultinomialNB(priors=priors), naive_bayes.MultinomialNB(class_prior=priors), counts),
        (NaiveBayes(ddof=0, priors=priors), naive_bayes.GaussianNB(priors=priors, var_smoothing=0), X),
    ):
        np.testing.assert_allclose(model.fit(rows, Y).predict_proba(rows), twin.fit(rows, Y).predict_proba(rows))


def test_posteriors_agree_with_a_fine_grid():
    theta = np.linspace(1e-6, 1 - 1e-6, 100_001)
    weights, posterior = stats.beta(2, 5).pdf(theta) * stats.binom(400, theta).pmf(100), Beta(2, 5).after(100, 300)
    assert (posterior.mode, posterior.mean) == pytest.approx(
        (theta[weights.argmax()], np.average(theta, weights=weights)), abs=1e-5
    )
    np.testing.assert_allclose(posterior.density(theta), stats.beta(102, 305).pdf(theta), atol=1e-9)
    mu, x = 20 * theta - 10, [1.0, 2, 4]
    weights = stats.norm(-1, 0.5).pdf(mu) * stats.norm(mu[:, None], 2).pdf(x).prod(axis=1)
    expected = np.average(mu, weights=weights), np.cov(mu, aweights=weights, ddof=0) ** 0.5
    assert mean_posterior(fit_normal(x), 2, -1, 0.5) == pytest.approx(expected)


@pytest.mark.parametrize("cost", [0.1, 0.3, 0.9])
def test_the_rule_with_a_reject_has_the_least_risk_everywhere(cost):
    world, x = TwoNormals(np.array([0.4, 0.6]), np.array([0.0, 2]), np.array([1, 2.0])), np.linspace(-20, 25, 90_001)
    loss = np.array([[0, 2], [1, 0], [cost, cost]])
    risks, rule = (
        loss @ (world.priors * stats.norm(world.means, world.deviations).pdf(x[:, None])).T,
        world.bayes_rule(loss),
    )
    np.testing.assert_array_equal(np.take(rule.choices, np.searchsorted(rule.cuts, x)), risks.argmin(axis=0))
    assert world.risk(loss, rule) == pytest.approx(np.trapezoid(risks.min(axis=0), x), abs=1e-6)


@pytest.mark.parametrize("start", [0.5001, 0.5 + 1e-9])
def test_em_does_not_stop_beside_a_saddle(start):
    np.testing.assert_allclose(
        coin_mixture([5, 9, 8, 4, 7], 10, [start, 0.5])[-1].theta.biases, [0.797, 0.52], atol=1e-3
    )
