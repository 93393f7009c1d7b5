"""Japanese in Open JTalk's voice, driven by a prompt's morae and accents."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import Any

import numpy as np
import pyopenjtalk

from tutor.audio.tempo import slowed
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.languages.japanese.morae import LONG, PHONOLOGY
from tutor.voice.intonation import with_accents
from tutor.voice.punctuation import clauses

_PEAK = 0.7
_DEVOICING_MARK = "’"
_PHONEME = re.compile(r"-(\w+)\+")
_SILENCES = ("sil", "pau")
_MORA_ENDS = frozenset({*"aiueoAIUEON", "cl"})
_RESPELT = {"フャ": "ヒャ", "フョ": "ヒョ"}
"""The nearest mora, for those that Open JTalk would split in two."""


def speak(prompt: Prompt, *, speed: float = 1.0) -> Recording:
    samples, rate = pyopenjtalk.synthesize(_labels(prompt))
    spoken = Recording(samples * _PEAK / np.abs(samples).max(), rate)
    # Open JTalk's own pitch drops at the end of a flat word, so that 鼻が sounds like 花が.
    return slowed(with_accents(spoken, prompt, mora_times(prompt)), speed)


def mora_times(prompt: Prompt) -> list[tuple[Seconds, Seconds]]:
    """The start and end of each mora in `speak(prompt)`.

    At speed 1 a phoneme's length depends on its label alone, so each is synthesised by itself.
    """
    labels = _labels(prompt)
    alone = (pyopenjtalk.synthesize([label]) for label in labels)
    ends = accumulate(len(samples) / rate for samples, rate in alone)
    times, start = [], 0.0
    for label, end in zip(labels, ends, strict=True):
        phoneme = _PHONEME.findall(label)[0]
        if phoneme in _MORA_ENDS:
            times.append((start, end))
        if phoneme in _MORA_ENDS or phoneme in _SILENCES:
            start = end
    return times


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
