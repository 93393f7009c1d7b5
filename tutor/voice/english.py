"""English in a Piper voice, driven by a prompt's phones and stress."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.assets.voice import voice_files, voice_installed
from tutor.audio.playback import faded
from tutor.audio.speech import frame_levels
from tutor.audio.tempo import slowed
from tutor.core.errors import Message, TutorError
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Hertz, Seconds
from tutor.core.voices import VoiceName
from tutor.languages.english.phones import DIPHTHONGS, VOWELS
from tutor.voice.ipa import PIPER, spell
from tutor.voice.lone_sounds import lone_sound
from tutor.voice.piper import PiperVoice
from tutor.voice.punctuation import clauses
from tutor.voice.voicing import with_voiced_sibilant

_PEAK = 0.7
_MARGIN: Seconds = 0.12
"""Silence on each side of a clause, since the voice starts at once."""
_CARRIER = ("ðə wˈɜːd, ", "kˈeɪm nˈɛkst.")
"""The voice learnt from sentences and garbles a word alone, so it says "The word, …, came next".

Before a k it falls silent. It would run on into a w or a vowel, and leave a last b or d unreleased.
"""
_EARLY_FRAMES = 7
_WORD_SPEED = 0.9
_FADE: Seconds = 0.01
"""At each end of a word alone, where the cut would click."""
_VOICED_SIBILANTS = ("Z", "ZH")
_MISSING: dict[VoiceName, str] = {
    "woman": Message("The English voice is not installed: run `tutor models install`."),
    "man": Message(
        "The English man's voice is not installed: run `tutor models install --voices`."
    ),
}
_loaded: dict[Path, PiperVoice] = {}


class _Manner(NamedTuple):
    pitch: Hertz
    frames: dict[str, str]
    """Other neighbours for the held vowels that a d draws forward: F2 would be near 2,000 Hz."""


_MANNERS: dict[VoiceName, _Manner] = {
    "woman": _Manner(205.0, {"AH": "lv", "UH": "wv", "UW": "mv"}),
    "man": _Manner(105.0, {}),
}


def speak(prompt: Prompt, name: VoiceName, speed: float) -> Recording:
    if not voice_installed(name):
        raise TutorError(_MISSING[name])
    voice, manner, peak = _load(*voice_files(name)), _MANNERS[name], _PEAK
    if prompt.is_lone_sound and (phone := _phones(prompt.words[0])[0]) not in DIPHTHONGS:
        sound = lone_sound(voice, phone, manner.pitch, manner.frames)
        parts = [slowed(_with_margins(sound), speed)]
        peak /= 2  # Held, it would be louder than any word.
    else:
        parts = [_clause(voice, words, mark, speed) for words, mark in clauses(prompt)]
    samples = np.concatenate([part.samples for part in parts])
    return Recording(samples * peak / np.abs(samples).max(), parts[0].rate)


def _clause(voice: PiperVoice, words: Sequence[Word], mark: str, speed: float) -> Recording:
    symbols = " ".join(map(_symbols, words))
    if len(words) > 1 or mark == "?":
        return _with_margins(voice.say(symbols + mark, speed=speed))
    cut = voice.say(f"{symbols}, ", speed=_WORD_SPEED * speed, between=_CARRIER)
    word = _with_margins(faded(_without_next_sound(cut), _FADE, _FADE))
    return with_voiced_sibilant(word) if _phones(words[0])[0] in _VOICED_SIBILANTS else word


def _without_next_sound(cut: Recording) -> Recording:
    """It starts before its symbol's time, so the word ends at the quietest point near the end."""
    hop = round(_FADE * cut.rate)
    levels = frame_levels(cut.samples, hop=hop)
    first = max(0, len(levels) - _EARLY_FRAMES)
    return Recording(cut.samples[: (first + int(levels[first:].argmin()) + 1) * hop], cut.rate)


def _phones(word: Word) -> list[str]:
    return [unit.label for unit in word.pronunciations[0] if unit.label]


def _with_margins(speech: Recording) -> Recording:
    return Recording(np.pad(speech.samples, round(_MARGIN * speech.rate)), speech.rate)


def _symbols(word: Word) -> str:
    units = [unit for unit in word.pronunciations[0] if unit.label]
    phones = [
        f"{unit.label}{unit.stress}" if unit.label in VOWELS else unit.label for unit in units
    ]
    return spell(phones, PIPER)


def _load(model: Path, config: Path) -> PiperVoice:
    """To spare memory, one voice is let go before another is loaded."""
    if (voice := _loaded.get(model)) is None:
        _loaded.clear()
        voice = _loaded[model] = PiperVoice(model, config)
    return voice
