from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.acoustic.gaussians import Mixtures, state_scores
from tutor.engine.search.viterbi import Graph, score_between

seeds = st.integers(0, 10_000)
quick = settings(derandomize=True, max_examples=25, deadline=None)


def random_mixtures(rng, states, dimensions=4):
    roots = rng.normal(size=(2, states, dimensions, dimensions))
    weights = rng.dirichlet([3, 3], states).T
    covariances = roots @ roots.swapaxes(2, 3) + np.eye(dimensions)
    return Mixtures(weights, rng.normal(0, 2, (2, states, dimensions)), covariances)


def line(states):
    graph = Graph()
    graph.hmm(0, graph.junction(), states, "all")
    return graph


@pytest.mark.skipif(not find_spec("hmmlearn"), reason="It has no wheel for this Python.")
@quick
@given(seeds)
def test_scores_and_path_agree_with_hmmlearn(seed):
    from hmmlearn.hmm import GMMHMM

    rng = np.random.default_rng(seed)
    sounds, length = 3, 3
    size = sounds * length
    mixtures = random_mixtures(rng, size)
    features = rng.normal(0, 2, (40, 4))

    dense = GMMHMM(size, n_mix=2, covariance_type="full")
    dense.n_features = 4
    dense.weights_, dense.means_ = mixtures.weights.T, mixtures.means.swapaxes(0, 1)
    dense.covars_ = mixtures.covariances.swapaxes(0, 1)
    dense.startprob_ = (np.arange(size) % length == 0) / sounds
    dense.transmat_ = np.eye(size) / 2
    for state in range(size):
        last = state % length == length - 1
        dense.transmat_[state] += (dense.startprob_ if last else np.eye(size)[state + 1]) / 2
    scores = state_scores(mixtures.polynomials, features)
    assert scores == pytest.approx(dense._compute_log_likelihood(features), abs=1e-3)

    # hmmlearn may stop in any state, so the graph gets a way out of each.
    graph = Graph()
    end = graph.junction()
    for first in range(0, size, length):
        graph.hmm(0, 0, range(first, first + length), first, cost=np.log(sounds))
        for stop in range(first + 1, first + length + 1):
            graph.hmm(0, end, range(first, stop), first, cost=np.log(sounds))
    assert graph.best_path(scores, end=end).states.tolist() == dense.predict(features).tolist()


def test_too_few_frames_give_no_path():
    assert line([0, 1, 2]).best_path(np.zeros((2, 3)), end=1) is None


def test_a_jump_is_taken_only_when_it_is_cheaper():
    def tags(cost):
        graph = Graph()
        middle, end = graph.junction(), graph.junction()
        graph.hmm(0, middle, [0], "optional")
        graph.jump(0, middle, cost=cost)
        graph.hmm(middle, end, [1], "required")
        return [tag for tag, _, _ in graph.best_path(np.array([[-5.0, 0]] * 4), end=end).steps]

    assert tags(4) == ["required"]
    assert tags(6) == ["optional", "required"]


@quick
@given(seeds)
def test_rescoring_agrees_with_a_full_search(seed):
    rng = np.random.default_rng(seed)
    scores = rng.normal(size=(15, 8)).astype(np.float32)
    before, after = rng.integers(8, size=(2, 2), dtype=np.int32)
    candidates = rng.integers(8, size=(4, 3), dtype=np.int32)
    searched = [
        scores[
            np.arange(15), line([*before, *middle, *after]).best_path(scores, end=1).states
        ].sum()
        for middle in [*candidates, []]
    ]
    assert score_between(scores, before, candidates, after) == pytest.approx(searched, abs=1e-4)
