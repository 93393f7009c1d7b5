"""On made-up classes, where what the teacher listens for is known."""

from dataclasses import replace

import numpy as np
import pytest

from tutor.calibration.held_out import concordance, predictions, trial_of
from tutor.calibration.inputs import TakeInputs
from tutor.calibration.model import linear_model, packed, unpacked
from tutor.calibration.refitting import MarkedTake, fit

WIDTH, WORDS = 96, 12


def unit(rows):
    return (rows / np.linalg.norm(rows, axis=-1, keepdims=True)).astype(np.float32)


NATIVE = unit(np.random.default_rng(0).normal(size=(WORDS, 1, WIDTH)))
ACCENT = unit(np.random.default_rng(1).normal(size=WIDTH))


def marked_class(teacher, *, learners=16, seed=0):
    """The engine's score is noise. `teacher` is given how accented and how slurred a take is."""
    rng, takes = np.random.default_rng(seed), []
    for learner in range(learners):
        for word in range(WORDS):
            accent, slur = rng.normal(), rng.uniform(0.3, 1.2)
            sound = NATIVE[word] + 0.2 * accent * ACCENT + slur * unit(rng.normal(size=WIDTH))
            heard = TakeInputs(f"word {word}", {"overall": rng.uniform(70, 95)}, 1.0, unit(sound))
            right = teacher(accent, slur, word) != (rng.random() < 0.15)
            takes.append(MarkedTake(heard, str(learner), float(right), passed=True))
    return takes


def order_on_new_learners(model, teacher):
    takes = marked_class(teacher, seed=99)
    scores = np.array([model.mark(take.heard) for take in takes])
    return concordance(scores, np.array([take.mark for take in takes]))


@pytest.mark.parametrize(
    "teacher",
    [
        lambda accent, slur, word: accent < 0.3,
        lambda accent, slur, word: slur < 0.8,
        lambda accent, slur, word: word % 3 > 0,
    ],
    ids=["accent", "unlike the others", "hard words"],
)
def test_noisy_marks_teach_what_the_engine_misses(teacher):
    takes = marked_class(teacher)
    trial = trial_of(takes, predictions(takes, {}), graded=False)
    assert trial.helps and trial.own.order < 0.6 and trial.learnt.agreed > trial.own.agreed
    assert order_on_new_learners(fit(takes, {}), teacher) > 0.7


def test_marks_given_at_random_teach_nothing():
    rng = np.random.default_rng(0)
    for seed in range(10):
        takes = marked_class(lambda *_: rng.random() < 0.7, learners=10, seed=seed)
        trial = trial_of(takes, predictions(takes, {}), graded=False)
        assert not trial.helps and trial.more_marks >= len(takes) / 4


def test_a_teacher_who_passes_everyone_teaches_nothing():
    takes = [replace(take, mark=1.0, passed=False) for take in marked_class(lambda *_: True)]
    assert not trial_of(takes, predictions(takes, {}), graded=False).helps


def test_a_learners_own_marks_never_reach_their_prediction():
    takes = marked_class(lambda accent, *_: accent < 0, learners=10)
    flipped = [replace(t, mark=1 - t.mark) if t.learner == "3" else t for t in takes]
    theirs = np.array([take.learner == "3" for take in takes])
    before, after = (predictions(each, {}).learnt for each in (takes, flipped))
    assert (before == after)[theirs].all() and (before != after)[~theirs].all()


def test_the_teachers_recording_helps_where_few_learners_share_an_item():
    def teacher(accent, slur, word):
        return slur < 0.75

    takes = [
        replace(take, heard=replace(take.heard, item=f"{take.heard.item}/{int(take.learner) // 2}"))
        for take in marked_class(teacher)
    ]
    models = {f"word {word}/{pair}": NATIVE[word] for word in range(WORDS) for pair in range(8)}
    without, taught = (
        trial_of(takes, predictions(takes, each), graded=False) for each in ({}, models)
    )
    assert taught.learnt.order > without.learnt.order + 0.05


def test_an_easy_item_does_not_carry_a_dreadful_or_half_said_take():
    takes = marked_class(lambda accent, slur, word: word % 3 > 0)
    model, easy = fit(takes, {}), takes[1].heard
    assert model.mark(easy) > 0.6
    assert model.mark(replace(easy, values={"overall": 15.0})) < 0.25
    assert model.mark(replace(easy, share=0.5)) == model.mark(easy) / 2


def test_a_stored_model_gives_the_same_marks():
    takes = marked_class(lambda accent, *_: accent < 0)
    model = fit(takes, {"word 0": NATIVE[0]})
    line = linear_model(model.inputs, model.centre, model.spread, model.weights, model.bias)
    stored = unpacked(line, packed(model))
    for take in takes[:WORDS]:
        assert stored.mark(take.heard) == pytest.approx(model.mark(take.heard), abs=1e-6)
