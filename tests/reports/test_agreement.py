import numpy as np
import pytest

from tutor.reports.agreement import Pair, agreements, mean_correlation


def test_sets_are_means_of_one_speakers_takes_and_leftovers_are_unused():
    pairs = [Pair(speaker, speaker + take, speaker) for take in range(7) for speaker in (1, 2)]
    found = agreements(pairs)
    assert len(found[1].points) == 14
    assert found[5].points == ((3, 1), (4, 2))
    assert found[5].error == pytest.approx(2)
    assert (found[5].correlation, found[10].points, found[10].error) == (None, (), None)


def test_larger_sets_average_the_noise_away():
    rng = np.random.default_rng(0)
    pairs = [
        Pair(speaker, *rng.normal(level, 1, 2))
        for speaker, level in enumerate(np.linspace(1, 5, 40))
        for _ in range(20)
    ]
    found = agreements(pairs)
    assert found[1].correlation == pytest.approx(np.corrcoef(np.array(pairs).T[1:])[0, 1])
    assert found[1].correlation < found[5].correlation < found[10].correlation


def test_a_rater_who_never_varies_has_no_correlation_and_stays_out_of_the_average():
    flat = agreements(Pair(1, take, 3) for take in range(8))
    perfect = agreements(Pair(1, take, 2 * take) for take in range(8))
    assert flat[1].correlation is None
    assert mean_correlation([flat, perfect], 1) == pytest.approx(1)
    assert mean_correlation([flat], 1) is None
