"""The classic acoustic model: the aligner's HMMs, re-estimated on varied voices and rooms."""

from collections.abc import Sequence

import numpy as np

from tutor.engine.acoustic.gaussians import Mixtures
from tutor.engine.acoustic.models import ClassicModel
from tutor.engine.storage import save_model
from tutor.training.data.corpora import FOLDS
from tutor.training.data.takes import TrainingTake
from tutor.training.fit import hmms
from tutor.training.fit.labels import labelled_store
from tutor.training.stages.workshop import Workshop

_PASSES = 2


def train_classic(work: Workshop, language: str) -> list[ClassicModel]:
    """Ships the model of all speakers, and gives one without each fold. The heads' boundaries are
    better than the first HMMs' own."""
    first, takes = work.result(f"aligner:{language}"), labelled_store(work).takes
    natives = [take for take in takes if take.kind == "native"]
    learners = [take for take in takes if take.kind in ("learner", "accented")] or natives

    def occupancy(model: Mixtures, takes: Sequence[TrainingTake]) -> hmms.Occupancy:
        features = [first.features(take.frames.cepstra) for take in takes]
        return hmms.occupancy(model, features, [take.segments for take in takes], first.inventory)

    model = first.native
    for _ in range(_PASSES):
        native_frames = occupancy(model, natives)
        model = hmms.reestimate(model, native_frames)
    learner_frames = occupancy(first.adapted, learners)

    models = []
    for held_out in (*range(FOLDS), None):
        native_part, learner_part = (
            frames.of(np.flatnonzero([take.fold != held_out for take in own]).tolist())
            for frames, own in ((native_frames, natives), (learner_frames, learners))
        )
        native = adapted = hmms.reestimate(hmms.reestimate(model, native_part), native_part)
        for _ in range(_PASSES):
            adapted = hmms.reestimate(adapted, learner_part, prior=native)
        models.append(
            ClassicModel(first.centre, first.spread, native.polynomials, adapted.polynomials)
        )
    save_model(work.shipped(language, "classic", "hmms.npz"), models.pop())
    return models
