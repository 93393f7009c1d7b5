"""Adapting the shipped HMMs, on synthetic speech with made-up ratings."""

import numpy as np
import pytest

from tests.reports.builders import harsh, prompt_of, rated_class, result_of
from tests.speech import say
from tutor.audio.files import write_wav
from tutor.calibration.class_hmms import adapt_to_class, class_lr, mixtures_of
from tutor.engine.acoustic.gaussians import Mixtures
from tutor.workflows.rating import fit_calibration
from tutor.workflows.scoring.rescale import calibrated, uncalibrated


def test_mixtures_come_back_from_their_polynomials():
    rng = np.random.default_rng(0)
    roots = rng.normal(size=(2, 3, 4, 4))
    mixtures = Mixtures(
        rng.dirichlet([3, 3], 3).T, rng.normal(size=(2, 3, 4)), roots @ roots.mT + np.eye(4)
    )
    found = mixtures_of(mixtures.polynomials, 4)
    for name in ("weights", "means", "covariances"):
        assert getattr(found, name) == pytest.approx(getattr(mixtures, name), abs=1e-4)


def test_only_the_other_folds_hmms_learn_from_a_speaker():
    spoken = say("light"), prompt_of("light")
    models = list(adapt_to_class("en", [(0, *spoken)] * 5))
    own_fold, other_fold, _ = (class_lr(model, *spoken) for model in models)
    (untouched, *_) = adapt_to_class("en", [(0, say("river"), prompt_of("river"))])
    assert np.array_equal(models[0].adapted, untouched.adapted)
    assert other_fold < own_fold - 1


def test_class_hmms_are_kept_used_and_removed(records, home):
    takes = rated_class(records, harsh, speakers=8, text="light")
    for take in takes[1:]:  # A take whose audio has gone must not stop the rest.
        write_wav(records.takes.audio_path(take.uuid), say("light"))
    proposal = fit_calibration.propose(records, "en", "test", adapt_hmms=True)
    assert "lr_class" in proposal.calibration.inputs
    fit_calibration.adopt(records, proposal)
    assert [path.suffix for path in (home / "calibrations").iterdir()] == [".npz"] * 3

    own, spoken = result_of("light"), (say("light"), prompt_of("light"))
    speaker = takes[5].learner_id
    result = calibrated(records, own, *spoken, learner_id=speaker)
    unheard = proposal.hmms[proposal.calibration.folds[speaker]]
    assert result.measures["lr_class"] == class_lr(unheard, *spoken)
    assert uncalibrated(result) == own

    fit_calibration.undo(records, proposal.calibration)
    assert not list((home / "calibrations").iterdir())
