"""Recordings of whole lists, joined from single words, so that what was said when is known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import RATE, find_speech
from tutor.core.assessment import Stretch
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.training.data.augmentation import CAFE, read_noise, with_noise
from tutor.training.evaluation.joining import joined
from tutor.voice import speak

_NAMES = {
    "en": ("My name is Kenji Sato.", "Maria Lopez, class two.", "Hello, this is Wei Chen."),
    "ja": ("スミスです。", "マリア・ロペス。", "名前はチェンです。よろしくお願いします。"),
}
_SKIPPED, _RETRIED = 0.08, 0.15
_NOISE_UNDER_SPEECH = 30.0  # Decibels.


@dataclass(frozen=True, slots=True, eq=False)
class SaidItem:
    prompt: Prompt
    recording: Recording


@dataclass(frozen=True, slots=True, eq=False)
class JoinedList:
    items: Sequence[SaidItem]
    recording: Recording
    places: list[list[Stretch]]
    """Where each item was said. One that was skipped has none."""


def read_aloud(
    items: Sequence[SaidItem], corpora: Path, rng: Random, *, numbered: bool, shuffled: bool
) -> JoinedList:
    """A name first, then the items with skips and retries, over a café's noise.

    The name and the numbers are synthetic. A number may run straight into its item.
    """
    language = items[0].prompt.language
    order = [at for at in range(len(items)) if rng.random() > _SKIPPED]
    if shuffled:
        rng.shuffle(order)
    script = list(_script(items, order, language, rng, numbered=numbered))
    recording, stretches = joined([part for _, part in script])
    places: list[list[Stretch]] = [[] for _ in items]
    for (at, _), stretch in zip(script, stretches, strict=True):
        if at is not None:
            places[at].append(stretch)
    noise = np.random.default_rng(rng.getrandbits(32))
    samples = with_noise(recording.samples, _cafe(corpora), _NOISE_UNDER_SPEECH, noise)
    return JoinedList(items, Recording(samples, RATE), places)


def _script(
    items: Sequence[SaidItem], order: Sequence[int], language: str, rng: Random, *, numbered: bool
) -> Iterator[tuple[int | None, Recording]]:
    def pause(shortest: float, longest: float) -> tuple[None, Recording]:
        samples = round(rng.uniform(shortest, longest) * RATE)
        return None, Recording(np.zeros(samples, np.float32), RATE)

    yield from (pause(0.3, 2), (None, _synthetic(rng.choice(_NAMES[language]), language)))
    for at in order:
        yield pause(0.2, 1.5)
        if numbered:
            yield from ((None, _synthetic(str(at + 1), language)), pause(0, 0.5))
        yield at, _trimmed(items[at].recording)
        if rng.random() < _RETRIED:
            yield from (pause(0.15, 1), (at, _trimmed(items[at].recording)))
    yield pause(0.3, 2)


def _trimmed(recording: Recording) -> Recording:
    """At one level, and with a tenth of a second at each end."""
    return Recording(find_speech(recording).samples[RATE * 14 // 100 : -RATE * 14 // 100], RATE)


@cache
def _synthetic(text: str, language: str) -> Recording:
    return _trimmed(resample(speak(make_prompt(text, language=language)), RATE))


@cache
def _cafe(corpora: Path) -> np.ndarray:
    return read_noise(corpora, CAFE)
