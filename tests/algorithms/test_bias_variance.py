import numpy as np

from algorithms.evaluation.bias_variance import decompose, polynomial_predictions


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
