from collections import defaultdict

import numpy as np
import pytest

from tests.speech import say
from tutor.engine.marks.intelligibility import OWN_MARKS, BoostedTrees, word_inputs
from tutor.engine.marks.regression import Opinion
from tutor.engine.storage import load_model, save_model
from tutor.languages import make_prompt
from tutor.training.fit.intelligibility import fit_booster, trees_of

SAID = "We walked along the river this morning"


def estimate(engine, said, text):
    return engine.assess(say(said), make_prompt(text)).scores.intelligibility


def test_the_saved_trees_answer_as_scikit_learn_does(tmp_path):
    rng = np.random.default_rng(0)
    rows = rng.random((900, OWN_MARKS + 2))
    booster = fit_booster(rows, rows[:, 0] + rows[:, -1] > rng.random(900) * 2, np.ones(900))
    save_model(tmp_path / "trees.npz", trees_of(booster))
    fresh = rng.random((50, OWN_MARKS + 2))
    ours = load_model(tmp_path / "trees.npz", BoostedTrees).log_odds(fresh)
    assert ours == pytest.approx(booster.decision_function(fresh))


def test_each_word_that_was_said_has_a_row_of_its_own_marks():
    marks = np.array([0.2, 0.4, 0.9])[:, None].repeat(3, axis=1)
    measures = defaultdict(float)
    rows = word_inputs(np.array([0, 0, 2]), Opinion(marks, np.ones(6), np.ones((3, 3))), measures)
    assert rows[:, :OWN_MARKS] == pytest.approx(
        np.array([[0.3] * 3 + [0.2] * 3 + [0.4], [0.9] * 7])
    )


def test_a_wrong_word_lowers_the_estimate(engine):
    right = estimate(engine, SAID, SAID)
    assert right > 85
    assert estimate(engine, SAID, SAID.replace("river", "beaches")) < right - 3


def test_omitted_words_are_not_understood(engine):
    result = engine.assess(say(SAID), make_prompt(f"{SAID} before breakfast, children"))
    assert 50 < result.scores.intelligibility <= result.scores.completeness < 100


def test_japanese_has_no_estimate(engine):
    assert estimate(engine, "学校", "学校") is None
