"""How native speakers change a word to fit the words beside it."""

from typing import NamedTuple

from tutor.core.prompt import Pronunciation, Unit
from tutor.languages.english.arpabet import allowing
from tutor.languages.english.lists import table, word_class
from tutor.languages.english.phones import CONSONANTS, VOWELS
from tutor.languages.english.variants import FLAPS_AFTER, stop_may_drop

_PALATALS = {"T": "CH", "D": "JH", "S": "SH", "Z": "ZH"}
_NASALS = {"P": "M", "B": "M", "K": "NG", "G": "NG"}
_MERGING = {("T", "D"), ("D", "T"), ("Z", "S"), ("S", "SH"), ("Z", "SH"), ("TH", "DH")}
_VOICELESS = ("P", "T", "K", "F", "TH", "CH")
_DEVOICED = {"V": "F", "Z": "S", "D": "T"}


class Neighbours(NamedTuple):
    """The sounds on either side of a word: "" where its phrase begins or ends."""

    previous: str = ""
    following: str = ""
    next_word: str = ""


def weak_form(spelling: str, neighbours: Neighbours) -> tuple[str, ...]:
    """A function word's patterns in running speech. Empty where it keeps its full form."""
    return table("weak-forms").get(spelling, ()) if _may_be_weak(spelling, neighbours) else ()


def _may_be_weak(spelling: str, neighbours: Neighbours) -> bool:
    # "What are you looking at?" ends on a full form, but "I saw them" need not.
    ends_weakly = neighbours.previous and spelling in word_class("weak at the end")
    return bool(neighbours.following or ends_weakly)


def _may_drop_h(spelling: str, neighbours: Neighbours) -> bool:
    # "Have" keeps it as a main verb: "I have a dog", "I have to go".
    has_object = neighbours.next_word == "to" or neighbours.next_word in word_class("objects")
    return (
        spelling in word_class("drops h")
        and _may_be_weak(spelling, neighbours)
        and not (has_object and spelling in word_class("have"))
    )


def linked(spelling: str, units: Pronunciation, neighbours: Neighbours) -> Pronunciation:
    """The units, with what natives do at the edges of the word."""
    joined = list(units)
    previous = neighbours.previous
    if previous and _may_drop_h(spelling, neighbours):
        joined[0] = allowing(joined[0], optional=units[0].sounds[0] == "HH")
    elif previous in _PALATALS and spelling in word_class("palatalising"):
        joined[0] = allowing(joined[0], optional=units[0].sounds[0] == "Y")
    elif previous in FLAPS_AFTER and spelling in word_class("flaps first t"):
        joined[0] = allowing(joined[0], *(("D",) if units[0].sounds[0] == "T" else ()))
    elif previous == "N" and units[0].sounds[0] == "DH" and spelling in table("weak-forms"):
        joined[0] = allowing(joined[0], "N")  # "In the", with one long N.
    if neighbours.next_word == "to" and spelling in word_class("devoiced before to"):
        joined[-2:] = (
            allowing(unit, _DEVOICED.get(unit.sounds[0], unit.sounds[0])) for unit in joined[-2:]
        )
    if neighbours.following and len(units) > 1:
        before_last = next((unit.sounds[0] for unit in units[-2::-1] if unit.label), "")
        substitutes, optional = _last_sound(before_last, units[-1].sounds[0], neighbours)
        if spelling in word_class("glottal t") and neighbours.following in CONSONANTS:
            optional = True
        if spelling in word_class("devoiced z") and neighbours.following in _VOICELESS:
            substitutes.append("S")
        joined[-1] = allowing(joined[-1], *substitutes, optional=optional)
    if all(unit.optional for unit in joined):
        return units
    if (
        neighbours.following in VOWELS
        and units[-1].sounds[0] in ("AH", "AO")
        and spelling not in ("a", "the")
    ):
        # The British R of "idea of" and "saw it".
        joined.append(Unit("", ("R",), units[-1].beat, optional=True))
    return tuple(joined)


def _last_sound(previous: str, sound: str, neighbours: Neighbours) -> tuple[list[str], bool]:
    """Its further substitutes, and whether it may be dropped."""
    following = neighbours.following
    before_vowel = following in VOWELS or neighbours.next_word in word_class("drops h")
    substitutes = []
    if sound == "T" and previous in FLAPS_AFTER and before_vowel:
        substitutes.append("D")
    if sound in _PALATALS and neighbours.next_word in word_class("palatalising"):
        substitutes.append(_PALATALS[sound])
    if sound == "N" and following in _NASALS:
        substitutes.append(_NASALS[following])
    # "Bus stop" has one long S, but "which church" has two CHs.
    is_doubled = sound == following and sound in CONSONANTS and sound not in ("CH", "JH")
    return substitutes, (
        is_doubled
        or (sound, following) in _MERGING
        or stop_may_drop(previous, sound, following)
        or ((previous, sound) == ("N", "T") and before_vowel)
    )
