"""All that is known about each unit that was said, as numbers for the spotter and the scorer."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.checks.lengths import Timing
from tutor.engine.checks.measures import Measures
from tutor.engine.checks.pairs import Site
from tutor.engine.checks.prominence import Prominence
from tutor.engine.checks.rivals import Rivals
from tutor.engine.constants import LONG_TAKE_UNITS, WORST_ODDS
from tutor.engine.search.alignment import Slot
from tutor.engine.search.graphs import Role
from tutor.languages.phonology import Change, Family


@dataclass(frozen=True, slots=True, eq=False)
class Findings:
    measures: Measures
    sites: list[Site]
    pair_odds: Floats
    timing: Timing
    prominence: list[Prominence]
    rivals: Rivals


class Evidence(NamedTuple):
    """A row of each for each slot. The spotter sees the first two, and the scorer all."""

    expected: Floats
    """The states of the sound that the prompt has."""
    heard: Floats
    """What the listener found there. The first two columns mark the take's first and last slot."""
    rated: Floats
    """What the models of learners found, and the melody and fluency of the whole take."""
    features: Floats
    """The mean of the acoustic model's own."""


def gather_evidence(attempt: Attempt, findings: Findings) -> Evidence:
    slots, inventory, hearing = attempt.alignment.slots, attempt.inventory, attempt.hearing
    starts, ends = np.array([(slot.start, slot.end) for slot in slots]).T
    expected = inventory.membership[inventory.numbers([slot.sound for slot in slots])]
    native, native_fit = _beliefs(attempt, hearing.native, starts, ends)
    passable, passable_fit = _beliefs(attempt, hearing.passable, starts, ends)
    heard: list[Any] = [
        [_place(attempt, slot) for slot in slots],
        native_fit,
        _families(attempt, native, starts, ends),
        *_substitutes(attempt, findings.rivals.instead, ends - starts),
        _additions(attempt, findings.rivals),
        _pair_odds(findings, len(slots)),
        *_timing(attempt, findings.timing),
    ]
    rated = [
        passable_fit,
        3 * np.sqrt(_means(passable, starts, ends)),
        _beliefs(attempt, hearing.adapted, starts, ends)[1],
        *_substitutes(attempt, findings.rivals.passing, ends - starts),
        *_melody(attempt, findings.prominence, starts, ends),
        np.tile(_whole_take(attempt, findings), (len(slots), 1)),
    ]
    return Evidence(
        expected,
        np.column_stack(heard).astype(np.float32),
        np.column_stack(rated).astype(np.float32),
        hearing.pooled(starts, ends, attempt.model.scored_features),
    )


def _means(values: Floats, starts: Ints, ends: Ints) -> Floats:
    """The mean of each span of rows, for spans in order."""
    padded = np.concatenate([values, values[:1]])
    sums = np.add.reduceat(padded, np.column_stack([starts, ends]).ravel())[::2]
    return (sums.T / (ends - starts)).T


def _beliefs(attempt: Attempt, scores: Floats, starts: Ints, ends: Ints) -> tuple[Floats, Floats]:
    """Each frame's posteriors; each slot's goodness of pronunciation, and the model's certainty."""
    states = np.minimum(attempt.alignment.states, attempt.inventory.size - 1)
    behind = (scores - scores.max(axis=1, keepdims=True)) / np.float32(attempt.model.temperature)
    aligned = behind[np.arange(len(behind)), states]
    beliefs = np.exp(np.maximum(behind, -30))
    certainty = 1 / beliefs.sum(axis=1)
    fit = _means(np.column_stack([aligned, np.exp(aligned), certainty]), starts, ends)
    fit[:, 0] = np.arcsinh(fit[:, 0])
    return beliefs * certainty[:, None], fit


def _families(attempt: Attempt, beliefs: Floats, starts: Ints, ends: Ints) -> Floats:
    """The frames heard of each family of sounds: in the unit, and around each of its edges."""
    totals = np.zeros((len(beliefs) + 1, len(Family)))
    np.cumsum(beliefs @ attempt.inventory.families, axis=0, out=totals[1:])
    middles = (starts + ends) // 2
    edges = [
        np.maximum(np.append(0, middles[:-1]), starts - 12),
        middles,
        np.minimum(np.append(middles[1:], len(beliefs)), ends + 15),
    ]
    spans = (starts, ends), edges[:2], edges[1:]
    return np.log1p(np.hstack([totals[stop] - totals[start] for start, stop in spans]) / 2)


def _substitutes(attempt: Attempt, instead: Floats, frames: Ints) -> list[Floats]:
    others = instead[:, :-1]
    ranked = np.sort(others, axis=1)[:, [-1, -2, -5]]
    best = np.column_stack([ranked, 10 * ranked[:, 0] / frames, instead[:, -1]])
    owners = attempt.inventory.membership
    leanings = np.exp(others.clip(-20, 8) / 4) @ owners / np.maximum(owners.sum(axis=0), 1)
    return [np.arcsinh(best / 3), np.log1p(leanings)]


def _additions(attempt: Attempt, rivals: Rivals) -> Floats:
    """The best sound of each family to add, and the best of those that learners often add."""
    alignment, inventory = attempt.alignment, attempt.inventory
    usual = np.full((len(alignment.slots), 2), WORST_ODDS)
    for word, slots in alignment.words.items():
        units = alignment.units(word)
        for position, index in enumerate(slots):
            if sounds := attempt.phonology.intruders(units, position):
                odds = rivals.after[index, inventory.numbers(sounds)]
                usual[index] = odds.max(), odds[0]
    by_family = [
        odds[:, members].max(axis=1)
        for odds in (rivals.after, rivals.before)
        for members in inventory.sounds_by_family
    ]
    after, before = (odds.max(axis=1) for odds in (rivals.after, rivals.before))
    # An added sound also fits well where it only stands in for a wrong neighbour.
    wrong = np.maximum(rivals.instead.max(axis=1), 0)
    beyond = after - np.maximum(wrong, np.append(wrong[1:], 0)), before - wrong
    return np.arcsinh(np.column_stack([usual, *by_family, after, before, *beyond]) / 3)


def _pair_odds(findings: Findings, slots: int) -> Floats:
    """The worst check of each slot, for each kind of change."""
    worst = np.full((slots, len(Change)), 8.0)
    for site, odds in zip(findings.sites, findings.pair_odds, strict=True):
        kind = site.contrast.change
        worst[site.slot, kind] = min(worst[site.slot, kind], odds)
    return np.arcsinh(worst / 2)


def _timing(attempt: Attempt, timing: Timing) -> list[Floats]:
    alignment = attempt.alignment
    ratios = timing.log_ratios
    of_beats = np.column_stack([2 * ratios, np.arcsinh(ratios / timing.deviations)])
    lengths = [
        (
            slot.end - slot.start,
            slot.added.end - slot.added.start if slot.added else 0,
            slot.reach - (slot.added or slot).end,
            alignment.pause_after(slot) if slot is not alignment.slots[-1] else 0,
        )
        for slot in alignment.slots
    ]
    sizes = [len(beat.slots) for beat in timing.beats]
    return [np.repeat(of_beats, sizes, axis=0), np.log1p(np.array(lengths) / 4)]


def _melody(
    attempt: Attempt, prominence: list[Prominence], starts: Ints, ends: Ints
) -> list[Floats]:
    pitch, levels, slots = attempt.pitch, attempt.hearing.frames.levels, attempt.alignment.slots
    voiced = np.flatnonzero(pitch)
    tones = np.zeros(len(pitch))
    if len(voiced):
        heights = 12 * np.log2(pitch[voiced] / np.median(pitch[voiced]))
        tones = np.interp(np.arange(len(pitch)), voiced, heights.clip(-10, 10) / 4)
    tracks = np.column_stack([tones, pitch > 0, (levels + 25) / 10])
    stress = np.zeros((len(slots), 2))
    if attempt.phonology.prominence == "stress":
        for group in prominence:
            primary = [slots[index].unit.stress == 1 for index in group.slots]
            stress[group.slots, 0] = group.probabilities
            if any(primary):
                stress[group.slots, 1] = -np.log(group.probabilities[primary].sum() + 0.01) / 2
    return [_means(tracks, starts, ends), tones[ends - 1] - tones[starts], stress]


def _place(attempt: Attempt, slot: Slot) -> list[float]:
    alignment = attempt.alignment
    word = alignment.words[slot.word]
    neighbours = alignment.segments[max(slot.segment - 2, 0) : slot.segment + 3]
    return [
        slot is alignment.slots[0],
        slot is alignment.slots[-1],
        len(alignment.words) == 1,
        slot.unit.optional,
        len(slot.unit.sounds) > 1,
        slot is alignment.slots[word[0]],
        slot is alignment.slots[word[-1]],
        np.log(len(word)),
        slot.unit.stress == 1,
        slot.unit.stress == 2,
        any(part.role is Role.FILLER for part in neighbours),
    ]


def _whole_take(attempt: Attempt, findings: Findings) -> list[float]:
    alignment, measures = attempt.alignment, findings.measures
    spoken, temperature = int(attempt.spoken.sum()), attempt.model.temperature
    span = alignment.slots[-1].reach - alignment.slots[0].start
    return [
        np.arcsinh(measures["lr_posterior"] / temperature),
        np.arcsinh(measures["lr"] / temperature),
        np.arcsinh(measures["lr_adapted"] / temperature),
        max(measures["accuracy_rate"], -1),
        measures["correct_rate"],
        np.log(measures["rate_of_speech"] / 8),
        measures["pitch_sd"] / 3,
        findings.timing.rhythm / 100,
        np.log(span / spoken),
        np.log1p(attempt.frames_of(Role.FILLER) / spoken),
        len(alignment.words) / len(attempt.prompt.words),
        np.log(min(len(alignment.slots), LONG_TAKE_UNITS)) / 2,
    ]
