"""Readings that differ from what was said by one length or one confusable sound."""

import random
from collections import defaultdict
from typing import NamedTuple

from tutor.core.prompt import Prompt
from tutor.languages import make_prompt
from tutor.languages.japanese.morae import DOUBLE, LONG, PHONOLOGY
from tutor.languages.phonology import Change

SWAPPED = "one confusable sound changed"


class Edit(NamedTuple):
    kind: str
    prompt: Prompt
    places: range
    """The morae of the new text where a flag counts."""


def morae_of(prompt: Prompt) -> list[str]:
    return [unit.label for word in prompt.words for unit in word.pronunciations[0]]


def edits(prompt: Prompt, rng: random.Random) -> list[Edit]:
    """One of each kind that the word allows."""
    morae, options = morae_of(prompt), defaultdict(list)
    for contrast in PHONOLOGY.contrasts(PHONOLOGY.pronounce(morae)):
        at, rival = contrast.unit, PHONOLOGY.split(contrast.rival)
        changed = [*morae[:at], *rival, *morae[at + 1 :]]
        if contrast.change is Change.HOLD_ADDED:
            options[f"{rival[-1]} added to the text"].append((changed, range(at + 1, at + 2)))
        elif contrast.change is Change.HOLD_LOST:
            # The gap lies between two morae for ッ, and in the mora before for ー.
            places = range(at - 1, at if morae[at] == LONG else at + 1)
            options[f"{morae[at]} removed from the text"].append((changed, places))
        elif contrast.change is Change.SWAPPED:
            options[SWAPPED].append((changed, range(at, at + 1)))
    found = []
    for kind, choices in options.items():
        changed, places = rng.choice(choices)
        edited = make_prompt(prompt.text, language="ja", reading="".join(changed))
        if morae_of(edited) == changed and changed[0] != DOUBLE:
            found.append(Edit(kind, edited, places))
    return found
