"""The stage that turns corpora into cached training takes."""

import numpy as np

from tutor.assets.encoder import encoder_path, install_encoder
from tutor.audio.speech import find_speech
from tutor.engine.acoustic.encoder import Encoder, LayerScale
from tutor.engine.storage import load_model, save_model
from tutor.training.data.aligner import Aligner, train_aligner
from tutor.training.data.corpora import TRAINING_CORPORA, Clip, Corpus, Kind
from tutor.training.data.takes import TakeMaker
from tutor.training.data.workspace import Workshop

_CLIPS_FOR_SCALE = 30  # Of each real corpus.


def prepare_takes(work: Workshop) -> None:
    for corpus in work.sources:
        if not work.store.has(corpus):
            prepare_corpus(work, corpus)


def prepare_corpus(work: Workshop, corpus: Corpus) -> None:
    install_encoder()
    encoder = Encoder(encoder_path())
    scale = _layer_scale(work, encoder)
    maker = TakeMaker(corpus, work.clips(corpus), aligner(work), work.corpora, encoder, scale)
    maker.save(work.store)


def aligner(work: Workshop) -> Aligner:
    def real(kind: Kind) -> list[list[Clip]]:
        return [work.clips(c) for c in work.sources if c.kind == kind and not c.synthetic]

    return work.cached(
        "aligner", lambda: train_aligner(real("native"), real("learner"), work.inventory)
    )


def _layer_scale(work: Workshop, encoder: Encoder) -> LayerScale:
    """One for both languages, so that either's head can hear any take."""
    path = work.cache / "layers.npz"
    if not path.is_file():
        corpora = [work.clips(corpus) for corpus in TRAINING_CORPORA if not corpus.synthetic]
        sample = [clip for clips in corpora for clip in clips[:: len(clips) // _CLIPS_FOR_SCALE]]
        rows = np.concatenate([encoder(find_speech(clip.recording()).samples) for clip in sample])
        save_model(path, LayerScale(rows.mean(axis=0), rows.std(axis=0)))
    scale = load_model(path, LayerScale)
    save_model(work.models / "layers.npz", scale)
    return scale
