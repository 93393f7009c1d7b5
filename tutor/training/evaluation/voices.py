"""How far the Japanese voices lie from natives' recordings, and natives from one another."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from tutor.core.voices import VoiceName
from tutor.engine.pipeline import Engine
from tutor.training.data.corpora import Clip
from tutor.training.data.tokyo import (
    AT_HOME,
    OTHER_WORDS,
    WORDS,
    AlignedClip,
    aligned,
    tokyo_clips,
)
from tutor.training.evaluation.figures import Figure
from tutor.training.fit.prosody import is_as_taught, log_lengths_of, tones_of
from tutor.voice import speak, voices_of

Pairs = Sequence[tuple[AlignedClip, AlignedClip]]
_SENTENCES_ONE_IN = 3


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    natives = _said_by_two(engine, corpora)
    yield from distances("one native from another", f"{OTHER_WORDS} and {WORDS}", natives)
    sentences = tokyo_clips(corpora, AT_HOME, "test")[::_SENTENCES_ONE_IN]
    for data, takes in (
        (f"The same words of {OTHER_WORDS}", [take for take, _ in natives]),
        (f"Sentences of {AT_HOME} `test`", [*aligned(engine, sentences)]),
    ):
        for voice in voices_of("ja"):
            pairs = [(take, _in_our_voice(engine, take, voice)) for take in takes]
            yield from distances(f"our {voice} from a native", data, pairs)


def distances(between: str, data: str, pairs: Pairs) -> Iterator[Figure]:
    """The median over the pairs of the RMS difference, apart from height and tempo."""
    tones, lengths = [], []
    for one, other in pairs:
        if is_as_taught(one) and is_as_taught(other) and len(one.slots) == len(other.slots):
            (first, voiced), (second, also_voiced) = tones_of(one), tones_of(other)
            if (both := voiced & also_voiced).sum() > 2:
                tones.append(np.std((first - second)[both]))
            if len(first) > 1:
                lengths.append(np.std(log_lengths_of(one) - log_lengths_of(other)))
    yield Figure(f"Pitch: {between}", data, len(tones), f"{np.median(tones):.2f} semitones")
    yield Figure(f"Mora lengths: {between}", data, len(lengths), f"{np.median(lengths):.1%}")


def _said_by_two(engine: Engine, corpora: Path) -> Pairs:
    """The voices have learnt nothing from the first speaker of each pair."""

    def word_of(clip: Clip) -> tuple[str, str]:
        return clip.row["text"], clip.row["reading"]

    known = {
        word_of(clip): clip
        for split in ("train", "test")
        for clip in tokyo_clips(corpora, WORDS, split)
    }
    both = (
        [*aligned(engine, [clip, known[word_of(clip)]])]
        for clip in tokyo_clips(corpora, OTHER_WORDS, "test")
        if word_of(clip) in known
    )
    return [(takes[0], takes[1]) for takes in both if len(takes) == 2]


def _in_our_voice(engine: Engine, take: AlignedClip, voice: VoiceName) -> AlignedClip:
    attempt = engine.attempt(engine.listen(speak(take.prompt, voice=voice)), take.prompt)
    return take._replace(slots=attempt.alignment.slots, pitch=attempt.pitch)
