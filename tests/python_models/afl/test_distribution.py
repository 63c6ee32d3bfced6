import numpy as np
import pytest

from parscore.python_models.afl.distribution import Scoring, as_lists, quantiles, tabulated_expectations

SCORING = Scoring(goal_share=0.53, dispersion=0.65, dispersion_per_shot=0.005)


def moments(at_most):
    chances, points = np.diff(at_most, prepend=0), np.arange(at_most.shape[-1])
    mean = chances @ points
    return mean, chances @ points**2 - mean**2


def test_every_row_is_a_distribution_with_the_mean_asked_for():
    expected = tabulated_expectations()
    at_most = SCORING.at_most(expected)
    assert (np.diff(at_most) >= 0).all()
    assert at_most[:, -1] == pytest.approx(1)
    assert moments(at_most)[0] == pytest.approx(expected, abs=0.1)


def test_expecting_more_never_makes_an_under_likelier():
    assert (np.diff(SCORING.at_most(tabulated_expectations()), axis=0) <= 1e-9).all()


def test_with_little_time_left_a_goal_is_likelier_than_three_behinds():
    chances = np.diff(SCORING.at_most(np.array([2.0]))[0], prepend=0)
    assert chances[0] > chances[6] > 10 * chances[3]


def test_the_fit_recovers_poisson_scoring():
    rng = np.random.default_rng(0)
    shots = rng.uniform(10, 50, 50_000)
    actual = 6 * rng.poisson(shots * 0.6) + rng.poisson(shots * 0.4)
    fitted = Scoring.fitted(4.0, 4 * shots, actual, np.ones(len(shots)))
    assert fitted.goal_share == pytest.approx(0.6)
    assert moments(fitted.at_most(np.array([120.0]))[0])[1] == pytest.approx(30 * (36 * 0.6 + 0.4), rel=0.03)


def test_the_middle_half_holds_half_of_the_whole_scores():
    at_most = SCORING.at_most(np.linspace(30, 50, 200))
    spread, points = quantiles(at_most), np.arange(at_most.shape[1])
    inside = (points >= spread["p25"][:, None]) & (points <= spread["p75"][:, None])
    assert (np.diff(at_most, prepend=0) * inside).sum(axis=1).mean() == pytest.approx(0.5, abs=0.005)


def test_stored_rows_stop_at_certainty():
    assert as_lists(np.array([[0.2, 0.9999999, 1, 1]])) == [[0.2, 1.0]]
