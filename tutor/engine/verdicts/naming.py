"""What a unit sounded like, and what was added beside it, should the spotter doubt it."""

import numpy as np

from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.constants import (
    INTRUDED_SHARE,
    LEAST_RIVAL_ODDS,
    LONE_INTRUDER,
    PAIR_ALLOWANCE,
    WORST_ODDS,
)
from tutor.languages.phonology import Change


def likeliest_rivals(attempt: Attempt, findings: Findings) -> list[tuple[str, bool]]:
    """For each slot, the labels that fit best in its place ("" for none), and whether they fit.

    Only what a person could say there counts, and never what the pair's SVM rules out.
    """
    inventory, slots, instead = attempt.inventory, attempt.alignment.slots, findings.rivals.instead
    labels = [*inventory.labels, ""]
    sayable = [np.append(inventory.sayable(s.unit.label), not s.unit.optional) for s in slots]
    odds = np.where(sayable, instead, 2 * WORST_ODDS)
    best = instead.max(axis=1)
    regrouped: dict[int, tuple[float, str]] = {}
    for (contrast, index, _), for_expected in zip(findings.sites, findings.pair_odds, strict=True):
        if contrast.change is Change.REGROUPED:
            if for_expected < 0:
                regrouped[index] = max(best[index], 0) - for_expected, contrast.rival
        elif contrast.change is not Change.HOLD_ADDED:
            column = inventory.sounds_labelled(contrast.rival) if contrast.rival else -1
            odds[index, column] += PAIR_ALLOWANCE if for_expected < 0 else WORST_ODDS
    found = []
    for index, column in enumerate(odds.argmax(axis=1).tolist()):
        value, label = max(
            (odds[index, column], labels[column]), regrouped.get(index, (-np.inf, ""))
        )
        # Where something that nobody would say fits far better, the listener is lost.
        found.append(
            (label, bool(value >= max(LEAST_RIVAL_ODDS, best[index] / 2 - PAIR_ALLOWANCE)))
        )
    return found


def likeliest_additions(attempt: Attempt, findings: Findings) -> list[str]:
    """For each slot, the sound that fits best after it."""
    alignment, inventory, phonology = attempt.alignment, attempt.inventory, attempt.phonology
    odds = findings.rivals.after.copy()
    holds = inventory.numbers(sorted(phonology.holds))
    for word, slots in alignment.words.items():
        units = alignment.units(word)
        for position, index in enumerate(slots):
            usual = inventory.numbers(phonology.intruders(units, position))
            favoured = odds[index, usual] + PAIR_ALLOWANCE
            odds[index, holds] = 2 * WORST_ODDS
            odds[index, usual] = favoured
    return [inventory.sounds[number] for number in odds.argmax(axis=1)]


def habitual_intruders(attempt: Attempt, findings: Findings) -> dict[int, str]:
    """By slot, the vowels that the listener plainly hears added, where a take has them throughout.

    The spotter has met such vowels only amid a native's sounds, and misses most amid a learner's.
    A native's release or hesitation sounds the same, but comes in few of the places that allow one.
    """
    alignment, phonology, rivals = attempt.alignment, attempt.phonology, findings.rivals
    clear = attempt.model.costs.added / attempt.model.temperature
    clear *= LONE_INTRUDER if len(attempt.prompt.words) == 1 else 1
    found, places = {}, 0
    for index, slot in enumerate(alignment.slots):
        position = alignment.words[slot.word].index(index)
        usual = phonology.intruders(alignment.units(slot.word), position)
        if not usual or usual[0] in phonology.holds:
            continue
        odds, places = rivals.after[index, attempt.inventory.numbers(usual)], places + 1
        for following in alignment.slots[index + 1 : index + 2]:
            if following.start == slot.reach and phonology.carries_beat(following.unit):
                odds -= max(rivals.instead[index + 1].max(), 0)  # It may be that vowel.
        if odds.max() > clear:
            found[index] = usual[int(odds.argmax())]
    return found if len(found) >= INTRUDED_SHARE * places else {}


def likeliest_opening(attempt: Attempt, findings: Findings, index: int) -> str:
    """The sound that fits best before a slot."""
    odds = findings.rivals.before[index].copy()
    odds[attempt.inventory.numbers(sorted(attempt.phonology.holds))] = 2 * WORST_ODDS
    return attempt.inventory.sounds[int(odds.argmax())]
