"""The listener to lone sounds, learnt from sounds that are cut out of natives' words."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from tutor.audio.playback import faded
from tutor.audio.speech import HOP, RATE, find_speech
from tutor.core.errors import InputError
from tutor.core.recording import Recording
from tutor.core.units import Floats
from tutor.engine.acoustic.frames import analyse
from tutor.engine.checks.lone_sounds import (
    FILE,
    OTHER_SPEECH,
    LoneListener,
    description_of,
    loudest_try,
)
from tutor.engine.pipeline import Engine
from tutor.engine.search.alignment import Slot
from tutor.engine.verdicts.lone_sounds import chance_of
from tutor.languages.english.phones import DIPHTHONGS, PHONOLOGY, VOWELS
from tutor.training.data.corpora import Clip, read_clips

SOURCES = {"en-commands": 2, "en-commonvoice": 1, "en-an4": 3, "en-librispeech": 6}
"""Of each corpus, one clip in so many."""
_GLIDES, _STOPS = ("W", "Y"), ("P", "T", "K", "CH", "B", "D", "G", "JH")
_BREATHED = _STOPS[:4]
_LEAST_FRAMES = 7  # A shorter sound is mostly its neighbours.
_MOST_OF_A_KIND = 60  # In each corpus.
_WORD_SOUNDS = 4
_HELD_OUT_ONE_IN = 4
_WRONG_SHARE, _CLOSE_SHARE = 0.05, 0.15
_HIDDEN, _EPOCHS, _DECAY = 96, 40, 0.3


class CutSound(NamedTuple):
    label: str
    form: str
    speaker: str
    recording: Recording


def fit_lone_sounds(corpora: Path, models: Path) -> None:
    engine = Engine("neural")
    cuts = [
        cut
        for name, step in SOURCES.items()
        for cut in cut_sounds(engine, read_clips(corpora / name, "train")[::step], _MOST_OF_A_KIND)
    ]
    rows = np.array([_described(cut.recording) for cut in cuts])
    listener = listener_for(rows, [cut.label for cut in cuts], [cut.speaker for cut in cuts])
    (models / PHONOLOGY.code / FILE).write_bytes(msgspec.json.encode(listener) + b"\n")


def listener_for(rows: Floats, labels: Sequence[str], speakers: Sequence[str]) -> LoneListener:
    """Its limits are set on speakers whom a first network has not heard."""
    names = np.array(labels)
    apart = np.isin(speakers, sorted({*speakers})[::_HELD_OUT_ONE_IN])
    first = _network(rows[~apart], names[~apart])
    chances = [
        chance_of(label, first.chances(row))
        for row, label in zip(rows[apart], names[apart], strict=True)
        if label != OTHER_SPEECH
    ]
    wrong, close = np.quantile(chances, [_WRONG_SHARE, _CLOSE_SHARE]).tolist()
    return replace(_network(rows, names), wrong_under=wrong, close_under=close)


def cut_sounds(engine: Engine, clips: Iterable[Clip], most: int) -> Iterator[CutSound]:
    """At `most` so many of each sound in each form, from clips taken in a fixed random order."""
    random, counts = np.random.default_rng(0), Counter[tuple[str, str]]()
    natives = [clip for clip in clips if clip.row.get("native", True)]
    for clip in (natives[at] for at in random.permutation(len(natives))):
        with suppress(InputError):
            sound = engine.listen(clip.recording())
            slots = engine.attempt(sound, clip.plain_prompt()).alignment.slots
            for label, form, samples in _pieces(sound.speech.samples, slots):
                counts[label, form] += 1
                if counts[label, form] <= most:
                    piece = faded(Recording(samples, RATE), *random.uniform(0.005, [0.02, 0.06]))
                    alone = Recording(np.pad(piece.samples, RATE // 4), RATE)
                    yield CutSound(label, form, clip.speaker, alone)


def _pieces(samples: Floats, slots: Sequence[Slot]) -> Iterator[tuple[str, str, Floats]]:
    """Each sound in the ways that a learner might say it: bare, held, or with a vowel after it."""
    for at, slot in enumerate(slots):
        label, own = slot.sound, samples[slot.start * HOP : slot.end * HOP]
        rest = [each for each in slots[at:] if each.word == slot.word]
        if slot.position == 0 and len(rest) >= _WORD_SOUNDS:
            yield OTHER_SPEECH, str(len(rest)), samples[slot.start * HOP : rest[-1].end * HOP]
        opens = label not in VOWELS and len(rest) > 1 and bool(rest[1].unit.stress)
        if label in _STOPS:  # Its closure has the end of the sound before, which is left out.
            own = own[HOP * _quietest_frame(own[: len(own) * 2 // 3]) :]
        if opens:
            yield label, "with a vowel", np.append(own, samples[slot.end * HOP : rest[1].end * HOP])
        if slot.end - slot.start < _LEAST_FRAMES or label != slot.unit.label:
            continue
        is_steady = label not in (*_STOPS, *_GLIDES, *DIPHTHONGS)
        if slot.unit.stress if label in VOWELS else is_steady or (opens and label in _BREATHED):
            yield label, "bare", own
            if is_steady:
                yield label, "held", _held(own)


def _quietest_frame(samples: Floats) -> int:
    return int(samples[: len(samples) // HOP * HOP].reshape(-1, HOP).std(axis=1).argmin())


def _held(samples: Floats) -> Floats:
    """Its middle, played forwards and backwards for as long as three of it."""
    middle = samples[len(samples) // 4 : -len(samples) // 4]
    return np.pad(middle, (0, 5 * len(middle)), mode="reflect")


def _described(recording: Recording) -> Floats:
    frames = analyse(find_speech(recording).samples, PHONOLOGY)
    return description_of(frames, loudest_try(frames))


def _network(rows: Floats, labels: Floats) -> LoneListener:
    """Every sound is as likely as any other, however rare it is in words."""
    from sklearn.neural_network import MLPClassifier

    centre, spread = rows.mean(axis=0), rows.std(axis=0)
    network = MLPClassifier(_HIDDEN, alpha=_DECAY, max_iter=_EPOCHS, random_state=0)
    with warnings.catch_warnings(action="ignore"):  # It is stopped early on purpose.
        network.fit((rows - centre) / spread, labels)
    (inner, outer), (inner_bias, outer_bias) = network.coefs_, network.intercepts_
    inner = inner / spread[:, None]
    counts = np.unique(labels, return_counts=True)[1]
    hidden = np.vstack([inner, inner_bias - centre @ inner])
    output = np.vstack([outer, outer_bias - np.log(counts)])
    layers = (layer.astype(float).round(4).tolist() for layer in (hidden, output))
    return LoneListener(network.classes_.tolist(), next(layers), next(layers), 0.0, 0.0)
