"""ARPAbet as users type it, as the word lists write it, and as IPA."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.core.errors import InputError
from tutor.core.prompt import Pronunciation, Unit
from tutor.languages.english.phones import CONSONANTS, PHONOLOGY, VOWELS

MAX_WORD_PHONES = 200
"""Room for a fifteen-digit number, the longest word that typed text makes."""

_VALID = {*CONSONANTS, *(vowel + digit for vowel in VOWELS for digit in ("", "0", "1", "2"))}
_IPA_PAIRS = (
    "AA:ɑ AE:æ AH:ʌ AO:ɔ AW:aʊ AY:aɪ EH:ɛ ER:ɝ EY:eɪ IH:ɪ IY:i OW:oʊ OY:ɔɪ UH:ʊ UW:u B:b CH:tʃ D:d "
    "DH:ð F:f G:ɡ HH:h JH:dʒ K:k L:l M:m N:n NG:ŋ P:p R:r S:s SH:ʃ T:t TH:θ V:v W:w Y:j Z:z ZH:ʒ"
)
IPA = dict(pair.split(":") for pair in _IPA_PAIRS.split())
UNSTRESSED_IPA = {"AH": "ə", "ER": "ɚ"}
STRESS_MARKS = {1: "ˈ", 2: "ˌ"}
_OTHER_IPA = (
    "ɜɹ:ER ɚɹ:ER ɜr:ER ɜ:ER ɐ:AH ᵻ:IH a:AE e:EH o:AO ɒ:AA ɹ:R ɾ:T ʔ:T x:K ç:HH ɬ:L ɲ:N n̩:AH-N "
    "l̩:AH-L əʊ:OW g:G ʧ:CH ʤ:JH ɫ:L ʍ:W y:Y"
)
"""What eSpeak NG and British dictionaries write besides."""
_PHONES_OF_IPA = {
    symbol: [phone] for symbols in (IPA, UNSTRESSED_IPA) for phone, symbol in symbols.items()
} | {pair.split(":")[0]: pair.split(":")[1].split("-") for pair in _OTHER_IPA.split()}
_DIGITS = {"'": "1"} | {mark: str(stress) for stress, mark in STRESS_MARKS.items()}
_IPA_SYMBOL = re.compile("|".join(sorted([*_PHONES_OF_IPA, *_DIGITS], key=len, reverse=True)))


def bare(phone: str) -> str:
    return phone.rstrip("012")


def is_phone(label: str) -> bool:
    return label in _VALID


def is_arpabet(typed: str) -> bool:
    """Whether it is meant as ARPAbet, even with a slip in it. "oy" alone is a respelling."""
    labels = typed.upper().split()
    known = sum(label in _VALID for label in labels)
    has_digit = any(label[-1].isdigit() and label in _VALID for label in labels)
    return has_digit or (known > 1 and 2 * known > len(labels))


def from_ipa(ipa: str) -> list[str]:
    """Phones with a main stress. Symbols of no English sound are skipped."""
    phones, digit = [], "0"
    for symbol in _IPA_SYMBOL.findall(ipa.replace("ɔːɪ", "ɔ ɪ").replace("ː", "")):
        digit = _DIGITS.get(symbol, digit)
        for phone in _PHONES_OF_IPA.get(symbol, ()):
            if phone in VOWELS:
                phone, digit = phone + digit, "0"
            phones.append(phone)
    return stressed_like(phones, ())


def checked(phones: Iterable[str], word: str) -> list[str]:
    """A user's phones for `word`, in capitals."""
    labels = [unicodedata.normalize("NFKC", phone).strip().upper() for phone in phones]
    if not labels:
        raise InputError("No phones are given for {0!r}.", word)
    if len(labels) > MAX_WORD_PHONES:
        raise InputError("{0!r} has more than {1} phones.", word, MAX_WORD_PHONES)
    for label in labels:
        if label not in _VALID:
            raise InputError(
                "{0!r} in the reading of {1!r} is not an ARPAbet phone: write phones with "
                "spaces between them, as in R AY1 T.",
                label[:20],
                word,
            )
    return labels


def stressed_like(phones: Sequence[str], model: Sequence[str]) -> list[str]:
    """Phones with a main stress: their own, else the model's, else on the first vowel."""
    if any(phone.endswith("1") for phone in phones):
        return list(phones)
    vowels = sum(bare(phone) in VOWELS for phone in phones)
    digits = [phone[-1] for phone in model if phone[-1].isdigit()]
    stresses = iter(digits if len(digits) == vowels else "1".ljust(vowels, "0"))
    return [phone + next(stresses) if phone in VOWELS else phone for phone in map(bare, phones)]


def usual_phones(pattern: str) -> list[str]:
    """The first choice at each place of a pattern, with its stress digit."""
    return re.sub(r"/\w+|\?", "", pattern).split()


def with_s_ending(pattern: str) -> str:
    """The plural or possessive."""
    last = usual_phones(pattern)[-1]
    if last in ("S", "Z", "SH", "ZH", "CH", "JH"):
        return f"{pattern} IH0 Z"
    return f"{pattern} {'S' if last in ('P', 'T', 'K', 'F', 'TH') else 'Z'}"


def units_of(pattern: str) -> Pronunciation:
    """In a pattern such as "AE1/AH N D?", a slash adds a substitute and ? allows omission."""
    units = PHONOLOGY.pronounce(usual_phones(pattern))
    return tuple(
        allowing(unit, *place.rstrip("?").split("/")[1:], optional=place.endswith("?"))
        for unit, place in zip(units, pattern.split(), strict=True)
    )


def allowing(unit: Unit, *sounds: str, optional: bool = False) -> Unit:
    """The unit, with more sounds accepted and perhaps leave to drop it."""
    if not sounds and not optional:
        return unit
    merged = tuple(dict.fromkeys((*unit.sounds, *sounds)))
    return replace(unit, sounds=merged, optional=unit.optional or optional)


def written(units: Pronunciation) -> str:
    """ARPAbet with stress digits."""
    return " ".join(
        f"{unit.label}{unit.stress}" if unit.label in VOWELS else unit.label
        for unit in units
        if unit.label
    )


def to_ipa(units: Pronunciation) -> str:
    """With a mark before each stressed syllable, unless there is only one syllable."""
    shown = [unit for unit in units if unit.label]
    marks = {
        unit.beat: STRESS_MARKS[unit.stress] for unit in shown if unit.stress and shown[-1].beat
    }
    return "".join(
        marks.pop(unit.beat, "") + (IPA if unit.stress else IPA | UNSTRESSED_IPA)[unit.label]
        for unit in shown
    )
