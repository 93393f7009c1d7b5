"""Pronunciations from spelling, by the eSpeak NG inside piper-tts."""

import re
import threading
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tutor.languages.english.arpabet import IPA, STRESS_MARKS, UNSTRESSED_IPA, stressed_like
from tutor.languages.english.phones import VOWELS

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

_ESPEAK_ONLY = (
    "ɜɹ:ER ɚɹ:ER ɜ:ER ɐ:AH ᵻ:IH a:AE e:EY o:AO ɒ:AA ɹ:R ɾ:T ʔ:T x:K ç:HH ɬ:L ɲ:N n̩:AH-N l̩:AH-L"
)
_PHONES = {
    symbol: [phone] for symbols in (IPA, UNSTRESSED_IPA) for phone, symbol in symbols.items()
} | {pair.split(":")[0]: pair.split(":")[1].split("-") for pair in _ESPEAK_ONLY.split()}
_DIGITS = {mark: str(stress) for stress, mark in STRESS_MARKS.items()}
_SYMBOL = re.compile("|".join(sorted([*_PHONES, *_DIGITS], key=len, reverse=True)))
# eSpeak NG keeps its state in globals.
_LOCK = threading.Lock()


@lru_cache(maxsize=4096)
def guess(word: str) -> str:
    """ARPAbet with stress digits for a lower-case word."""
    with _LOCK:
        sentences = _espeak().phonemize("en-us", word)
    ipa = "".join(symbol for sentence in sentences for symbol in sentence if symbol != "ː")
    phones, digit = [], "0"
    for symbol in _SYMBOL.findall(ipa):
        digit = _DIGITS.get(symbol, digit)
        for phone in _PHONES.get(symbol, ()):
            if phone in VOWELS:
                phone, digit = phone + digit, "0"
            phones.append(phone)
    return " ".join(stressed_like(phones, ()))


@cache
def _espeak() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
