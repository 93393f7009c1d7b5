"""Which reading of a word such as "read" or "present" its sentence calls for."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tutor.languages.english.arpabet import with_s_ending
from tutor.languages.english.lists import table

PLAUSIBLE = 0.03
"""A reading at least this likely passes too. Chosen on a fifth of the training sentences."""
# Their forms in -s have one reading, or are no words.
_WITHOUT_S = frozenset({"house", "mouth", "lead", "read", "reread", "close", "polish", "job"})


class Sense(NamedTuple):
    name: str
    """Its key in homographs.txt, which its form in -s shares."""
    roles: tuple[str, ...]
    is_rare: bool
    forms: tuple[str, ...]


@cache
def homographs() -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    for name, forms in table("homographs").items():
        word, *roles = name.removesuffix(" rare").split()
        senses.setdefault(word, []).append(Sense(name, tuple(roles), name.endswith("rare"), forms))
    for word in senses.keys() - _WITHOUT_S:
        inflecting = [each for each in senses[word] if {"noun", "verb"} & set(each.roles)]
        if len(inflecting) > 1 and not re.search("[^s]s$|y$", word):
            plurals = [s._replace(forms=tuple(map(with_s_ending, s.forms))) for s in inflecting]
            senses.setdefault(f"{word}es" if word.endswith("s") else f"{word}s", plurals)
    return senses


def plausible_senses(words: Sequence[str], place: int) -> list[Sense]:
    """The likeliest first. `words` are those of `tokens.word_stream`."""
    senses = homographs()[words[place].lower()]
    if sum(word[0].isalnum() for word in words) == 1:
        return [sense for sense in senses if not sense.is_rare]
    # It needs numpy, which a text with no homograph should not wait for.
    from tutor.languages.english.context_model import shipped_model

    chances = shipped_model().chances(words, place, senses)
    ranked = sorted(zip(chances, senses, strict=True), reverse=True)
    return [sense for chance, sense in ranked if chance >= PLAUSIBLE]
