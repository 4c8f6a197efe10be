import numpy as np
import pytest

from ui.kit.draw.contours import zero_curves, zero_segments

BOX = np.array([[-2, 2], [-1.5, 3]])
x, y = np.meshgrid(*(np.linspace(*ends, 64) for ends in BOX))


def length(curves):
    return np.nansum(np.hypot(*np.diff(curves)))


@pytest.mark.parametrize("sign", [1, -1])
def test_a_circle_is_one_closed_curve(sign):
    curves = zero_curves(sign * (x**2 + y**2 - 1), BOX)
    np.testing.assert_allclose(np.hypot(*curves[:, :-1]), 1, atol=1e-3)
    np.testing.assert_allclose(curves[:, 0], curves[:, -2])
    assert length(curves) == pytest.approx(2 * np.pi, rel=1e-2)


def test_a_line_runs_unbroken_from_edge_to_edge():
    curves = zero_curves(y - 0.5 * x - 0.1, BOX)
    assert np.isnan(curves[0]).sum() == 1
    assert length(curves) == pytest.approx(np.hypot(4, 2))


def test_a_grid_of_one_sign_has_no_curve():
    assert np.isnan(zero_curves(x**2 + 1, BOX)).all()


@pytest.mark.parametrize("seed", range(5))
def test_joining_loses_no_piece_among_saddles_and_exact_zeros(seed):
    z = np.random.default_rng(seed).integers(-2, 3, (12, 12)).astype(float)
    pieces = zero_segments(z, BOX)
    assert length(zero_curves(z, BOX)) == pytest.approx(np.linalg.norm(np.diff(pieces, axis=1), axis=2).sum())
