"""Japanese in Open JTalk's voice, driven by a prompt's morae and accents."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyopenjtalk

from tutor.audio.files import resample
from tutor.audio.tempo import slowed
from tutor.core.native import plain_path
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Floats, Hertz
from tutor.core.voices import VoiceName
from tutor.languages.japanese.morae import LONG, PHONOLOGY
from tutor.voice.intonation import with_accents
from tutor.voice.prosody import native_lengths, native_tones
from tutor.voice.punctuation import clauses
from tutor.voice.timing import Phoneme, Span, hums, in_sequence, mora_spans, with_lengths
from tutor.voice.voicing import with_hum

_PEAK = 0.7
_RATE = 24_000
_DEVOICING_MARK = "’"
_POLITE_ENDINGS = ("です", "ます")
_UNSAID = "トイーマシタ"
_PHONEME = re.compile(r"-(\w+)\+")
_RESPELT = {"フャ": "ヒャ", "フョ": "ヒョ"}
"""The nearest mora, for those that Open JTalk would split in two."""


class _Register(NamedTuple):
    rate: int
    """Open JTalk makes 48 kHz. Played slower, its very high formants come down."""
    semitones: float
    """Added to its own pitch. The nearer that is to ours, the less the redrawing harms it."""
    centre: Hertz


_REGISTERS: dict[VoiceName, _Register] = {
    "woman": _Register(44_100, -6.0, 235.0),
    "man": _Register(37_800, -14.0, 125.0),
}
"""Open JTalk has one woman's voice. The man is she, with a longer throat and a lower pitch."""
_OWN_RANGE = (0.42, 1.9)
"""Where Open JTalk's pitch then lies, in multiples of the centre."""


def speak(prompt: Prompt, voice: VoiceName, speed: float) -> Recording:
    labels = _labels(prompt)
    rate, semitones, centre = _REGISTERS[voice]
    samples = _synthesise(labels, semitones)
    spoken, wanted = _timings(prompt, labels, rate)
    speech = resample(Recording(samples / np.abs(samples).max(), rate), _RATE)
    # Open JTalk's own pitch drops at the end of a flat word, so that 鼻が sounds like 花が.
    pitches = centre * 2 ** (native_tones(prompt) / 12)
    lowest, highest = (centre * factor for factor in _OWN_RANGE)
    speech = with_accents(speech, pitches, spoken, wanted, own_range=(lowest, highest))
    starts = [start for start, _ in mora_spans(wanted)]
    for start, end in hums(wanted):
        speech = with_hum(speech, start, end, pitches[starts.index(start), 0])
    return slowed(Recording(speech.samples * _PEAK / np.abs(speech.samples).max(), _RATE), speed)


def mora_times(prompt: Prompt, voice: VoiceName = "woman") -> list[Span]:
    """The start and end of each mora as `speak` says it."""
    _, wanted = _timings(prompt, _labels(prompt), _REGISTERS[voice].rate)
    return mora_spans(wanted)


def _synthesise(labels: list[str], semitones: float = 0.0) -> Floats:
    pyopenjtalk.DEFAULT_HTS_VOICE = _voice_file()
    return pyopenjtalk.synthesize(labels, half_tone=semitones)[0]


@cache
def _voice_file() -> bytes:
    return bytes(plain_path(Path(pyopenjtalk.DEFAULT_HTS_VOICE.decode())))


def _timings(
    prompt: Prompt, labels: Sequence[str], rate: int
) -> tuple[list[Phoneme], list[Phoneme]]:
    """The phonemes as Open JTalk times them, and as they should be timed.

    At speed 1 a phoneme's length depends on its label alone, so each is synthesised by itself.
    """
    spoken = in_sequence(
        [_PHONEME.findall(label)[0] for label in labels],
        [len(_synthesise([label])) / rate for label in labels],
    )
    return spoken, with_lengths(spoken, native_lengths(prompt))


def _labels(prompt: Prompt) -> list[str]:
    """Open JTalk lets a sentence die away in creak, so it is told that one more clause follows."""
    labels: list[str] = pyopenjtalk.make_label([*_nodes(prompt), _node([*_UNSAID], 0)])
    last = max(at for at, label in enumerate(labels) if _PHONEME.findall(label)[0] == "pau")
    return labels[: last + 1]


def _nodes(prompt: Prompt) -> Iterator[Any]:
    for words, mark in clauses(prompt):
        for _, phrase in groupby(words, key=lambda word: word.phrase):
            yield _node(*_reading(list(phrase), words[-1] if mark == "?" else None))
        yield _node(["？" if mark == "?" else "、"], 0)


def _reading(phrase: Sequence[Word], rising: Word | None) -> tuple[list[str], int]:
    """The morae in Open JTalk's spelling, and the mora after which the pitch falls, or 0."""
    morae: list[str] = []
    fall = 0
    for word in phrase:
        if not fall and word.accents and word.accents[0]:
            fall = len(morae) + word.accents[0]
        units, is_polite = word.pronunciations[0], word.text.endswith(_POLITE_ENDINGS)
        for unit in units:
            # A fall cannot be heard on a whispered mora, and natives seldom whisper two in a row.
            audible = len(morae) + 1 == fall or "".join(morae).endswith(_DEVOICING_MARK)
            mora = PHONOLOGY.label(unit.sounds[0])
            ends_politely = is_polite and unit is units[-1] and mora == "ス" and word is not rising
            devoiced = (mora not in (LONG, unit.sounds[0]) or ends_politely) and not audible
            morae.append(_RESPELT.get(mora, mora) + _DEVOICING_MARK * devoiced)
    return morae, fall


def _node(morae: list[str], fall: int) -> Any:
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
