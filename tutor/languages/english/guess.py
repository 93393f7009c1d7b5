"""Pronunciations from spelling, by the eSpeak NG inside piper-tts."""

import threading
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tutor.languages.english.arpabet import from_ipa

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

# eSpeak NG keeps its state in globals.
_LOCK = threading.Lock()


@lru_cache(maxsize=4096)
def guess(word: str) -> str:
    """ARPAbet with stress digits for a lower-case word."""
    with _LOCK:
        sentences = _espeak().phonemize("en-us", word)
    return " ".join(from_ipa("".join(symbol for sentence in sentences for symbol in sentence)))


@cache
def _espeak() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
