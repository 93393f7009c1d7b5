"""How native speakers, American and British, vary the sounds inside one word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.core.prompt import Pronunciation, Unit
from tutor.languages.english.arpabet import allowing
from tutor.languages.english.lists import word_class, word_set
from tutor.languages.english.phones import CONSONANTS, VOWELS

FLAPS_AFTER = frozenset((*VOWELS, "R"))
_NOTHING = Unit("", ("",), beat=-1)
_SUFFIX = re.compile(r"('s|s'?|es|e?d|ing|e?rs?|e?st|ly|y|ful|less|ments?|able)$")
_LOT_SPELLING = re.compile("o|wh?a|qua|a[uw]|alk|all")
_YOD_SPELLING = re.compile("(?:[tdn]|th)(?:u|e[uw])")
_GLIDES = word_set("R W Y HH")
_PASSING_STOPS = {
    **dict.fromkeys((("N", "S"), ("N", "TH"), ("N", "SH"), ("L", "S"), ("L", "TH")), "T"),
    **dict.fromkeys((("M", "TH"), ("M", "F"), ("M", "T"), ("M", "S")), "P"),
    **dict.fromkeys((("NG", "TH"), ("NG", "S")), "K"),
}
"""What the mouth makes on its way from one to the other: the T of "prince", the P of "warmth"."""


class _Place(NamedTuple):
    """A sound of a word, among its neighbours. A neighbour that is missing is ""."""

    spelling: str
    earlier: str
    previous: str
    sound: str
    following: str
    later: str
    is_weak: bool
    """Whether it is an unstressed vowel, in a word that has another vowel."""
    before_weak_vowel: bool
    ends_syllable: bool


def with_variants(spelling: str, units: Pronunciation) -> Pronunciation:
    """The units, each accepting what natives say in its place, whatever words surround them."""
    padded = (_NOTHING, _NOTHING, *units, _NOTHING, _NOTHING)
    sounds = [unit.sounds[0] for unit in padded]
    varied = []
    for index, unit in enumerate(units):
        earlier, previous, sound, following, later = sounds[index : index + 5]
        place = _Place(
            spelling,
            earlier,
            previous,
            sound,
            following,
            later,
            is_weak=not unit.stress and units[-1].beat > 0,
            before_weak_vowel=following in VOWELS and not padded[index + 3].stress,
            ends_syllable=padded[index + 1].beat == unit.beat,
        )
        if _takes_yod(place):
            varied.append(Unit("", ("Y",), unit.beat, optional=True))
        elif (stop := _PASSING_STOPS.get((previous, sound))) and not _starts_stress(units, index):
            varied.append(Unit("", (stop,), units[index - 1].beat, optional=True))
        substitutes = (
            _vowel_substitutes(place) if sound in VOWELS else _consonant_substitutes(place)
        )
        varied.append(allowing(unit, *substitutes, optional=_may_drop(place)))
    return tuple(varied)


def _starts_stress(units: Pronunciation, index: int) -> bool:
    beat = units[index].beat
    return units[index - 1].beat != beat and any(u.stress for u in units if u.beat == beat)


def is_lot_word(spelling: str) -> bool:
    """Whether its AA is the vowel of "hot" or "caught", not that of "father"."""
    return bool(_LOT_SPELLING.search(spelling))


def is_bath_word(spelling: str) -> bool:
    """Whether the south of England says its AE as AA."""
    stem = _SUFFIX.sub("", spelling)
    return not word_class("bath").isdisjoint(
        (spelling, spelling.removesuffix("s"), stem, f"{stem}e")
    )


def stop_may_drop(previous: str, stop: str, following: str) -> bool:
    """Whether this is a T or D that natives lose between two consonants, as in "last night"."""
    return (
        stop in ("T", "D")
        and previous in CONSONANTS
        and previous != "R"
        and (previous, stop) != ("L", "T")
        and following in CONSONANTS
        and following != "HH"
    )


def _vowel_substitutes(place: _Place) -> Iterator[str]:
    sound = place.sound
    if place.following == "R":
        yield from _before_r(place)
    elif sound == "AO":
        yield "AA"
    elif sound == "AA" and is_lot_word(place.spelling):
        yield "AO"
    elif sound == "AE" and is_bath_word(place.spelling):
        yield "AA"
    if place.is_weak:
        yield from _unstressed(place)


def _before_r(place: _Place) -> tuple[str, ...]:
    """English has fewer vowels before R, so speakers place each more freely."""
    if place.later in VOWELS:
        if place.sound in ("AA", "AO") and re.search(
            "orr|[wu]arr|^or[ai]|fore[is]", place.spelling
        ):
            return "AA", "AO"
        if place.sound == "EH" and re.search("ar[^e]|are[^ds]", place.spelling):
            return ("AE",)
    near = {"IH": ("IY",), "IY": ("IH",), "UH": ("AO",), "AE": ("EH",)}
    return near.get(place.sound, ())


def _unstressed(place: _Place) -> tuple[str, ...]:
    before_consonant = place.following in CONSONANTS
    match place.sound:
        case "AH" if before_consonant:
            is_rounded = place.previous == "Y" or (place.previous, place.following) == ("F", "L")
            return ("IH", "UH") if is_rounded else ("IH",)
        case "IH":
            return ("AH",) if before_consonant and place.following != "NG" else ("IY",)
        case "IY":
            is_prefix = place.later and re.match("p?re|[bd]e|e", place.spelling)
            return ("IH", "AH") if before_consonant and is_prefix else ("IH",)
        case "ER" if place.following not in VOWELS:
            return ("AH",)
        case "ER" if place.before_weak_vowel and place.earlier and place.previous in CONSONANTS:
            return ("R",)  # "Camera" and "favorite" in two syllables.
        case "UW" | "UH" if place.following:
            return "UW", "UH", "AH"
        case "EH" if place.following in ("N", "M", "K") and not place.previous:
            return "IH", "AH"
    return ()


def _consonant_substitutes(place: _Place) -> tuple[str, ...]:
    if place.sound == "T" and place.previous in FLAPS_AFTER and _may_flap(place):
        return ("D",)
    if _is_closing_r(place) and place.previous not in ("AA", "AO"):
        return "AH", "ER"
    if (place.sound, place.following) in (("N", "K"), ("N", "G")):
        return ("NG",)
    if place.previous == "N" and place.sound in ("SH", "CH") and place.before_weak_vowel:
        return "SH", "CH"
    return ()


def _may_flap(place: _Place) -> bool:
    # The T of "button" is a glottal stop, never a flap.
    return place.before_weak_vowel and (place.following, place.later) != ("AH", "N")


def _is_closing_r(place: _Place) -> bool:
    return place.sound == "R" and place.previous in VOWELS and place.following not in VOWELS


def _may_drop(place: _Place) -> bool:
    if _is_closing_r(place):
        # In "beard" and "fear" the British say a vowel for the R. Else they would be bid and fee.
        return place.previous in ("AA", "AO") or (
            place.previous in ("EH", "UH") and not place.following
        )
    if place.sound == "AH" and place.is_weak:
        # The L of "little" and the N of "seven" can be a syllable by themselves.
        after_consonant = place.previous in CONSONANTS and place.previous not in _GLIDES
        is_syllabic = place.following in ("L", "N") and place.later not in VOWELS
        return is_syllabic and after_consonant and bool(place.earlier)
    if (place.previous, place.sound) == ("N", "T") and place.earlier in VOWELS and _may_flap(place):
        return True
    return (
        place.ends_syllable
        and place.following not in _GLIDES
        and stop_may_drop(place.previous, place.sound, place.following)
    )


def _takes_yod(place: _Place) -> bool:
    """The British Y of "new", "tune" and "duty"."""
    return (
        place.sound == "UW"
        and place.previous in ("T", "D", "N", "TH")
        and bool(_YOD_SPELLING.search(place.spelling))
    )
