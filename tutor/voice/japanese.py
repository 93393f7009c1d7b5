"""Japanese in Open JTalk's voice, driven by a prompt's morae and accents."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyopenjtalk

from tutor.audio.tempo import slowed
from tutor.core.native import plain_path
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Floats, Hertz
from tutor.languages.japanese.morae import LONG, PHONOLOGY
from tutor.voice.intonation import with_accents
from tutor.voice.punctuation import clauses
from tutor.voice.timing import Phoneme, Span, hums, in_sequence, mora_spans, said_with_care
from tutor.voice.voicing import with_hum

_PEAK = 0.7
_DEVOICING_MARK = "’"
_PHONEME = re.compile(r"-(\w+)\+")
_RESPELT = {"フャ": "ヒャ", "フョ": "ヒョ"}
"""The nearest mora, for those that Open JTalk would split in two."""


class _Register(NamedTuple):
    rate: int
    """Open JTalk makes 48 kHz. Played slower, its very high formants come down."""
    semitones: float
    """Added to its own pitch. The nearer that is to ours, the less the redrawing harms it."""
    opening: Hertz
    own_range: tuple[Hertz, Hertz]


_RUNNING = _Register(48_000, 0.0, 250.0, (120.0, 600.0))
_ALONE = _Register(44_100, -6.0, 215.0, (95.0, 400.0))


def speak(prompt: Prompt, *, speed: float = 1.0) -> Recording:
    labels = _labels(prompt)
    rate, semitones, opening, own_range = _register(prompt)
    samples = _synthesise(labels, semitones)
    spoken, wanted = _timings(prompt, labels)
    speech = Recording(samples / np.abs(samples).max(), rate)
    # Open JTalk's own pitch drops at the end of a flat word, so that 鼻が sounds like 花が.
    speech = with_accents(speech, prompt, spoken, wanted, opening=opening, own_range=own_range)
    for start, end in hums(wanted):
        speech = with_hum(speech, start, end, opening)
    return slowed(Recording(speech.samples * _PEAK / np.abs(speech.samples).max(), rate), speed)


def mora_times(prompt: Prompt) -> list[Span]:
    """The start and end of each mora in `speak(prompt)`."""
    _, wanted = _timings(prompt, _labels(prompt))
    return mora_spans(wanted)


def _synthesise(labels: list[str], semitones: float = 0.0) -> Floats:
    pyopenjtalk.DEFAULT_HTS_VOICE = _voice_file()
    return pyopenjtalk.synthesize(labels, half_tone=semitones)[0]


@cache
def _voice_file() -> bytes:
    return bytes(plain_path(Path(pyopenjtalk.DEFAULT_HTS_VOICE.decode())))


def _timings(prompt: Prompt, labels: Sequence[str]) -> tuple[list[Phoneme], list[Phoneme]]:
    """The phonemes as Open JTalk times them, and as they should be timed.

    At speed 1 a phoneme's length depends on its label alone, so each is synthesised by itself.
    """
    rate = _register(prompt).rate
    spoken = in_sequence(
        [_PHONEME.findall(label)[0] for label in labels],
        [len(_synthesise([label])) / rate for label in labels],
    )
    return spoken, said_with_care(spoken) if _is_alone(prompt) else spoken


def _is_alone(prompt: Prompt) -> bool:
    """Whether the prompt is one word, or one with its particles."""
    return len({word.phrase for word in prompt.words}) == len(list(clauses(prompt))) == 1


def _register(prompt: Prompt) -> _Register:
    return _ALONE if _is_alone(prompt) else _RUNNING


def _labels(prompt: Prompt) -> list[str]:
    labels: list[str] = pyopenjtalk.make_label(list(_nodes(prompt)))
    return labels


def _nodes(prompt: Prompt) -> Iterator[Any]:
    for words, mark in clauses(prompt):
        for _, phrase in groupby(words, key=lambda word: word.phrase):
            yield _node(*_reading(list(phrase)))
        yield _node(["？" if mark == "?" else "、"], 0)


def _reading(phrase: Sequence[Word]) -> tuple[list[str], int]:
    """The morae in Open JTalk's spelling, and the mora after which the pitch falls, or 0."""
    morae: list[str] = []
    fall = 0
    for word in phrase:
        if not fall and word.accents and word.accents[0]:
            fall = len(morae) + word.accents[0]
        for unit in word.pronunciations[0]:
            # A fall cannot be heard on a whispered mora, and natives seldom whisper two in a row.
            audible = len(morae) + 1 == fall or "".join(morae).endswith(_DEVOICING_MARK)
            mora = PHONOLOGY.label(unit.sounds[0])
            devoiced = mora not in (LONG, unit.sounds[0]) and not audible
            morae.append(_RESPELT.get(mora, mora) + _DEVOICING_MARK * devoiced)
    return morae, fall


def _node(morae: list[str], fall: int) -> dict[str, Any]:
    """An accent phrase as one noun in the output of Open JTalk's front end."""
    kana = "".join(morae)
    return {
        **dict.fromkeys(("string", "orig", "read", "pron"), kana),
        **dict.fromkeys(("pos_group2", "pos_group3", "ctype", "cform", "chain_rule"), "*"),
        "pos": "名詞",
        "pos_group1": "一般",
        "acc": fall,
        "mora_size": len(morae),
        "chain_flag": 0,
    }
