"""Pronunciations from spelling, by the eSpeak NG inside piper-tts."""

import re
import threading
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tutor.core.native import plain_path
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
    from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

    other_languages = re.compile(r"(?!en_)\w+_dict").fullmatch
    tables = plain_path(ESPEAK_DATA_DIR, without=other_languages)
    return EspeakPhonemizer(tables)
