"""English in a Piper voice, driven by a prompt's phones and stress."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tutor.assets.voice import voice_files, voice_installed
from tutor.core.errors import Message, TutorError
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.core.voices import VoiceName
from tutor.languages.english.phones import VOWELS
from tutor.voice.ipa import PIPER, spell
from tutor.voice.piper import PiperVoice
from tutor.voice.punctuation import clauses
from tutor.voice.voicing import with_voiced_sibilant

_PEAK = 0.7
_MARGIN: Seconds = 0.12
"""Silence on each side of a clause, since the voice starts at once."""
_CARRIER = ("ðə wˈɜːd, ", "wʌz sˈɛd.")
"""The voice learnt from sentences and garbles a word alone, so it says "The word, …, was said"."""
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


def speak(prompt: Prompt, name: VoiceName, speed: float) -> Recording:
    if not voice_installed(name):
        raise TutorError(_MISSING[name])
    voice = _load(*voice_files(name))
    parts = [_clause(voice, words, mark, speed) for words, mark in clauses(prompt)]
    samples = np.concatenate([part.samples for part in parts])
    return Recording(samples * _PEAK / np.abs(samples).max(), parts[0].rate)


def _clause(voice: PiperVoice, words: Sequence[Word], mark: str, speed: float) -> Recording:
    symbols = " ".join(map(_symbols, words))
    if len(words) > 1 or mark == "?":
        return _with_margins(voice.say(symbols + mark, speed=speed))
    cut = voice.say(f"{symbols}, ", speed=_WORD_SPEED * speed, between=_CARRIER)
    word = _with_margins(_faded(cut))
    first = words[0].pronunciations[0][0].label
    return with_voiced_sibilant(word) if first in _VOICED_SIBILANTS else word


def _faded(speech: Recording) -> Recording:
    steps = np.arange(len(speech.samples), dtype=np.float32)
    fade = (np.minimum(steps, steps[::-1]) / (_FADE * speech.rate)).clip(max=1)
    return Recording(speech.samples * fade**2, speech.rate)


def _with_margins(speech: Recording) -> Recording:
    return Recording(np.pad(speech.samples, round(_MARGIN * speech.rate)), speech.rate)


def _symbols(word: Word) -> str:
    units = [unit for unit in word.pronunciations[0] if unit.label]
    phones = [
        f"{unit.label}{unit.stress}" if unit.label in VOWELS else unit.label for unit in units
    ]
    return spell(phones, PIPER)


def _load(model: Path, config: Path) -> PiperVoice:
    """Each voice takes 100 MB, so one is let go before another is loaded."""
    if (voice := _loaded.get(model)) is None:
        _loaded.clear()
        voice = _loaded[model] = PiperVoice(model, config)
    return voice
