"""One English sound by itself, as a teacher shows it. No voice learnt that, so it is cut out."""

from collections.abc import Mapping

import numpy as np

from tutor.audio.files import resample
from tutor.audio.playback import faded
from tutor.audio.speech import frame_levels
from tutor.core.recording import Recording
from tutor.core.units import Decibels, Hertz, Seconds
from tutor.languages.english.phones import VOWELS
from tutor.voice.ipa import PIPER, spell
from tutor.voice.piper import PiperVoice
from tutor.voice.voicing import with_buzz

_HELD: Seconds = 0.4
_GLIDING: Seconds = 0.08
"""At each end of a held sound, where it is still part of its neighbour."""
_HISS_OF = {"DH": "TH", "V": "F", "Z": "S", "ZH": "SH"}
"""Held, a voice turns these into a vowel or a bare hiss, so their hum is added."""
_VOWEL_KEPT: dict[str, Seconds] = {
    **dict.fromkeys(("P", "T", "K", "CH"), 0.0),
    **dict.fromkeys(("B", "D", "G", "JH"), 0.1),
    **dict.fromkeys(("W", "Y"), 0.14),
}
"""These cannot be held, and the voiced ones cannot be heard without a little "uh"."""
_VOWEL_RANGE: Decibels = 8.0
_VOWEL_RATE = 2000  # A vowel is loudest under half of this, and a burst or a hiss is not.
_RISE: Seconds = 0.03
_FALL: Seconds = 0.04


def lone_sound(voice: PiperVoice, phone: str, pitch: Hertz, frames: Mapping[str, str]) -> Recording:
    """Any but a diphthong, which is said as a word is. `pitch` is the voice's usual one.

    A vowel is held between h and d, or between its two consonants in `frames`.
    """
    if phone in _VOWEL_KEPT:
        return _released(voice, phone)
    sound = _held(voice, _HISS_OF.get(phone, phone), frames)
    return faded(with_buzz(sound, pitch) if phone in _HISS_OF else sound, _RISE, 2 * _FALL)


def _held(voice: PiperVoice, phone: str, frames: Mapping[str, str]) -> Recording:
    symbols, seconds = spell([phone], PIPER), _HELD + 2 * _GLIDING
    if phone in VOWELS:
        frame = frames.get(phone, "hd")
        between = f"{frame[0]}ˈ", f"{symbols[1:]}{frame[1]} ɪt."
        sound = voice.say(symbols[0], between=between, held=(0, seconds))
    elif phone == "NG":  # It opens no syllable.
        sound = voice.say(symbols, between=("sˈʌ", "kən."), held=(seconds, 0))
    else:
        sound = voice.say(symbols, between=("ə", "ˈʌt."), held=(seconds, 0))
    return sound.between(_GLIDING, _GLIDING + _HELD)


def _released(voice: PiperVoice, phone: str) -> Recording:
    syllable = voice.say(f"{spell([phone], PIPER)}ˈʌt", speed=0.8, between=("ðə wˈɜːd, ", "."))
    levels = frame_levels(resample(syllable, _VOWEL_RATE).samples, hop=_VOWEL_RATE // 100)
    vowel = int(np.argmax(levels > levels.max() - _VOWEL_RANGE)) / 100
    return faded(syllable.between(0, vowel + _VOWEL_KEPT[phone]), _RISE / 3, _FALL)
