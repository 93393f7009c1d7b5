"""Words whose phones a manifest fixes.

speechocean762 writes British phones in American symbols: AH in "hot", no R in "for". Where a
label is only such a convention, its unit keeps the label and listens for the American sound.
Any other difference from the dictionary is meant, and the dictionary's phone is then wrong.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.core.errors import InputError
from tutor.core.prompt import Pronunciation, Word
from tutor.languages.english.arpabet import (
    allowing,
    bare,
    checked,
    stressed_like,
    units_of,
    usual_phones,
    written,
)
from tutor.languages.english.linking import Neighbours, linked, weak_form
from tutor.languages.english.lists import table
from tutor.languages.english.phones import PHONOLOGY, VOWELS
from tutor.languages.english.readings import read_alone
from tutor.languages.english.tokens import MAX_TOKEN_CHARACTERS
from tutor.languages.english.variants import is_bath_word, is_lot_word, with_variants

_CONVENTION, _DIFFERENCE, _GAP, _UNLIKE = 1, 10, 11, 15
"""Costs of alignment. Any number of conventions is nearer than one difference that is meant."""
_THOUGHT_SPELLING = re.compile("[ao]ugh|aw|al[kl]|oa")
"""The corpus writes AO for these, so AH there is meant: "cut" for caught."""


class _Slot(NamedTuple):
    label: str
    """As given; "" for a sound that the convention leaves out."""
    phone: str
    """What an American says, with its stress digit."""
    also: tuple[str, ...] = ()
    wrong: str = ""


def given_words(words: Sequence[tuple[str, Sequence[str]]]) -> tuple[Word, ...]:
    """Their spans count one space between words."""
    if not all(text.strip() for text, _ in words):
        raise InputError("A word with fixed phones has no text.")
    spellings = [text.lower().replace("’", "'").strip(' .,;:!?"“”') for text, _ in words]
    slots = [
        _slots(spelling, tuple(checked(phones, text)))
        for spelling, (text, phones) in zip(spellings, words, strict=True)
    ]
    results, start = [], 0
    for index, (text, _) in enumerate(words):
        around = Neighbours(bare(slots[index - 1][-1].phone) if index else "")
        if index + 1 < len(words):
            around = Neighbours(
                around.previous, bare(slots[index + 1][0].phone), spellings[index + 1]
            )
        units = _units(spellings[index], slots[index], around)
        results.append(Word(text, (start, start + len(text)), (units,), written(units)))
        start += len(text) + 1
    return tuple(results)


def _units(spelling: str, slots: Sequence[_Slot], around: Neighbours) -> Pronunciation:
    units = PHONOLOGY.pronounce([slot.phone for slot in slots])
    for weak in map(units_of, weak_form(spelling, around)):
        pairs = list(zip(units, weak, strict=False))
        if all(unit.label in model.sounds for unit, model in pairs):
            units = (
                *(allowing(unit, *model.sounds) for unit, model in pairs),
                *units[len(pairs) :],
            )
    remaining = iter(slots)
    fixed = []
    for unit in linked(spelling, with_variants(spelling, units), around):
        if unit.label:
            slot = next(remaining)
            sounds = tuple(
                sound for sound in allowing(unit, *slot.also).sounds if sound != slot.wrong
            )
            unit = replace(unit, label=slot.label, sounds=sounds, optional=not slot.label)
        fixed.append(unit)
    return tuple(fixed)


@lru_cache(maxsize=1 << 14)
def _slots(spelling: str, given: tuple[str, ...]) -> tuple[_Slot, ...]:
    given = _with_diphthongs_stressed_first(given)
    alignments = ((_align(spelling, given, model), model) for model in _models(spelling))
    (_, slots), model = min(
        alignments,
        key=lambda found: (found[0][0], _main_stress(found[1]) != _main_stress(given)),
        default=((0, tuple(_Slot(bare(phone), phone) for phone in given)), []),
    )
    phones = [slot.phone for slot in slots]
    return tuple(
        slot._replace(phone=phone)
        for slot, phone in zip(slots, stressed_like(phones, model), strict=True)
    )


def _main_stress(phones: Sequence[str]) -> int:
    return "".join(phone[-1] for phone in phones if phone[-1].isdigit()).find("1")


def _with_diphthongs_stressed_first(given: tuple[str, ...]) -> tuple[str, ...]:
    """The corpus writes the vowel of "here" as IH AH, and puts its digit on the AH."""
    phones = list(given)
    for index in range(len(phones) - 1):
        if phones[index] in ("IH", "UH") and phones[index + 1] in ("AH1", "AH2"):
            phones[index : index + 2] = phones[index] + phones[index + 1][-1], "AH0"
    return tuple(phones)


def _models(spelling: str) -> Iterator[list[str]]:
    """The dictionary's pronunciations of an ordinary word."""
    if re.fullmatch("[a-z]+(?:['-][a-z]+)*'?", spelling):
        for reading in read_alone(spelling.strip("'-")[:MAX_TOKEN_CHARACTERS], False):
            rest = [phone for part in reading[1:] for phone in usual_phones(part.forms[0])]
            yield from (usual_phones(form) + rest for form in reading[0].forms)


def _align(
    spelling: str, given: Sequence[str], model: Sequence[str]
) -> tuple[int, tuple[_Slot, ...]]:
    """The cheapest way to turn the model into the given phones, and its cost."""
    best: dict[tuple[int, int], tuple[int, tuple[_Slot, ...]]] = {(0, 0): (0, ())}
    for i in range(len(given) + 1):
        for j in range(len(model) + 1):
            steps = []
            if i and j:
                steps.append(((i - 1, j - 1), _paired(spelling, given, i - 1, model, j - 1)))
            if i:
                steps.append(((i - 1, j), _added(given, i - 1)))
            if j:
                steps.append(((i, j - 1), _left_out(model, j - 1)))
            if steps:
                origin, (cost, slots) = min(steps, key=lambda step: best[step[0]][0] + step[1][0])
                best[i, j] = best[origin][0] + cost, best[origin][1] + slots
    return best[len(given), len(model)]


def _at(phones: Sequence[str], index: int) -> str:
    return bare(phones[index]) if 0 <= index < len(phones) else ""


def _paired(
    spelling: str, given: Sequence[str], i: int, model: Sequence[str], j: int
) -> tuple[int, tuple[_Slot, ...]]:
    label, sound = bare(given[i]), bare(model[j])
    if label == sound:
        return 0, (_Slot(label, given[i]),)
    if (label, sound) == ("AH", "ER") and _at(given, i + 1) == "R":
        return _CONVENTION, (_Slot(label, given[i], also=("ER",)),)
    if _is_convention(spelling, label, model, j):
        digit = given[i][len(label) :] if sound in VOWELS else ""
        # Natives may say the other conventions as written, but not "hut" for hot.
        also = () if label == "AH" and sound in ("AA", "AO") else (label,)
        return _CONVENTION, (_Slot(label, sound + digit, also),)
    cost = _DIFFERENCE if (label in VOWELS) == (sound in VOWELS) else _UNLIKE
    return cost, (_Slot(label, given[i], wrong=sound),)


def _is_convention(spelling: str, label: str, model: Sequence[str], j: int) -> bool:
    sound, previous, following = bare(model[j]), _at(model, j - 1), _at(model, j + 1)
    unstressed = model[j].endswith("0")
    closed_by_r = following == "R" and _at(model, j + 2) not in VOWELS
    match label, sound:
        case ("AH", "AA" | "AO") if not closed_by_r:
            return is_lot_word(spelling) and not _THOUGHT_SPELLING.search(spelling)
        case ("AA", "AO") | ("AO", "AA") if not closed_by_r:
            return is_lot_word(spelling)
        case ("AH" | "ER", "R"):
            return previous in ("IH", "IY", "EH", "UH", "UW")
        case ("AH", "ER" | "IH") | ("IH", "AH" | "IY") if unstressed:
            return True
        case ("IH", "IY"):
            return following in ("R", "AH") or spelling in ("real", "really")
        case ("AA", "AE"):
            return is_bath_word(spelling)
        case ("AE", "EH") | ("AO", "UH"):
            return following == "R"
        case ("UH", "UW"):
            return spelling == "do" or "room" in spelling
        case ("S", "Z"):
            return spelling.endswith("'s") and not following
        case ("AH", _):
            return sound in VOWELS and "/AH" in "".join(table("weak-forms").get(spelling, ()))
    return False


def _added(given: Sequence[str], i: int) -> tuple[int, tuple[_Slot, ...]]:
    """Americans have no sound of its own for these, so a neighbour's may fill it."""
    label, previous, following = _at(given, i), _at(given, i - 1), _at(given, i + 1)
    if (label, following) == ("AH", "R") and previous in ("IH", "UH"):
        return _CONVENTION, (_Slot(label, "R", also=("AH", previous)),)
    if (previous, label, following) == ("IH", "AH", "L"):
        return _CONVENTION, (_Slot(label, "L", also=("AH", "IH", "IY")),)
    if (label, following) == ("Y", "UW") and previous in ("T", "D", "N", "TH", "S"):
        return _CONVENTION, (_Slot(label, label, also=("UW",)),)
    return _GAP, (_Slot(label, given[i]),)


def _left_out(model: Sequence[str], j: int) -> tuple[int, tuple[_Slot, ...]]:
    previous, following = _at(model, j - 1), _at(model, j + 1)
    closing_r = model[j] == "R" and previous in VOWELS and following not in VOWELS
    syllabic = model[j] in ("AH0", "IH0") and previous and following in ("L", "N", "M")
    return (_CONVENTION, (_Slot("", model[j]),)) if closing_r or syllabic else (_GAP, ())
