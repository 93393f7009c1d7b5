"""The classic acoustic model: the aligner's HMMs, re-estimated on varied voices and rooms."""

from collections.abc import Sequence

import numpy as np

from tutor.engine.acoustic.gaussians import Mixtures
from tutor.engine.acoustic.models import ClassicModel
from tutor.engine.storage import save_model
from tutor.training.data.corpora import FOLDS
from tutor.training.data.preparation import aligner
from tutor.training.data.takes import TrainingTake
from tutor.training.data.workspace import Workshop
from tutor.training.fit import hmms

_PASSES = 2


def train_classic(work: Workshop) -> None:
    """Ship the model of all speakers, and cache one without each fold for the scorer."""
    first = aligner(work)
    natives = [take for take in work.takes if take.kind == "native"]
    learners = [take for take in work.takes if take.kind in ("learner", "accented")]

    def occupancy(model: Mixtures, takes: Sequence[TrainingTake]) -> hmms.Occupancy:
        features = [first.features(take.frames.cepstra) for take in takes]
        return hmms.occupancy(model, features, [take.segments for take in takes], work.inventory)

    model = first.native
    for _ in range(_PASSES):
        native_frames = occupancy(model, natives)
        model = hmms.reestimate(model, native_frames)
    learner_frames = occupancy(first.adapted, learners)

    for held_out in (None, *range(FOLDS)):
        native_part, learner_part = (
            frames.of(np.flatnonzero([take.fold != held_out for take in takes]).tolist())
            for frames, takes in ((native_frames, natives), (learner_frames, learners))
        )
        native = adapted = hmms.reestimate(hmms.reestimate(model, native_part), native_part)
        for _ in range(_PASSES):
            adapted = hmms.reestimate(adapted, learner_part, prior=native)
        path = work.scratch(f"hmms{held_out}.npz")
        save_model(
            work.shipped("classic", "hmms.npz") if held_out is None else path,
            ClassicModel(first.centre, first.spread, native.polynomials, adapted.polynomials),
        )
