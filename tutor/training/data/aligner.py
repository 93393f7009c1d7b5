"""The first HMMs, trained on clean speech. They label the frames that all else learns from."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.audio.speech import Speech, find_speech
from tutor.core.prompt import Prompt
from tutor.core.units import Floats
from tutor.engine.acoustic.frames import cepstra_of, hmm_features
from tutor.engine.acoustic.gaussians import Mixtures, state_scores
from tutor.engine.search.alignment import Alignment, align_exactly
from tutor.engine.search.states import SILENCE, Inventory, inventory_in
from tutor.training.data.corpora import Clip, Corpus, Kind
from tutor.training.data.prompts import prompted_clips
from tutor.training.fit import hmms
from tutor.training.stages.workshop import Workshop

_SECONDS_A_CORPUS = 1500  # More changes the alignments little.


@dataclass(frozen=True, eq=False)
class Aligner:
    language: str
    centre: Floats
    spread: Floats
    native: Mixtures
    adapted: Mixtures

    @property
    def inventory(self) -> Inventory:
        return inventory_in(self.language)

    def features(self, cepstra: Floats) -> Floats:
        return (hmm_features(cepstra) - self.centre) / self.spread

    def align(
        self, speech: Speech, prompt: Prompt, *, adapted: bool
    ) -> tuple[Alignment, Floats] | None:
        """The alignment, and how far each frame's state is behind that frame's best."""
        model = self.adapted if adapted else self.native
        scores = state_scores(model.polynomials, self.features(cepstra_of(speech.samples)))
        alignment = align_exactly(scores, prompt, self.inventory)
        if alignment is None or not (alignment.states != SILENCE).any():
            return None
        return alignment, scores.max(axis=1) - scores[np.arange(len(scores)), alignment.states]


def train_aligner(work: Workshop, corpora: Sequence[Corpus]) -> Aligner:
    def of_kind(kind: Kind) -> list[dict[Clip, Prompt]]:
        return [prompted_clips(work, corpus) for corpus in corpora if corpus.kind == kind]

    native, learners = of_kind("native"), of_kind("learner")
    inventory = inventory_in(corpora[0].language)
    features, prompts = _sample(native)
    stacked = np.concatenate(features)
    centre, spread = stacked.mean(axis=0), stacked.std(axis=0)
    model = hmms.flat_start([(rows - centre) / spread for rows in features], prompts, inventory)
    adapted = model
    if learners:
        features, prompts = _sample(learners)
        adapted = hmms.adapt(
            model, [(rows - centre) / spread for rows in features], prompts, inventory
        )
    return Aligner(corpora[0].language, centre, spread, model, adapted)


def _sample(corpora: Sequence[Mapping[Clip, Prompt]]) -> tuple[list[Floats], list[Prompt]]:
    chosen: list[tuple[Clip, Prompt]] = []
    for clips in corpora:
        share = min(1, _SECONDS_A_CORPUS / sum(clip.row["seconds"] for clip in clips))
        chosen += random.Random(0).sample(list(clips.items()), int(share * len(clips)))
    speech = (find_speech(clip.recording(), faint=True) for clip, _ in chosen)
    return [hmm_features(cepstra_of(each.samples)) for each in speech], [p for _, p in chosen]
