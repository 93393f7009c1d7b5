"""All that is known about each unit that was said, as numbers for the scorer."""

from dataclasses import dataclass

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.checks.lengths import Timing
from tutor.engine.checks.measures import Measures
from tutor.engine.checks.pairs import Site
from tutor.engine.checks.prominence import Prominence
from tutor.engine.search.alignment import Segment, Slot, with_filler
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE
from tutor.engine.search.viterbi import score_between
from tutor.languages.phonology import Change

_CONTEXT_FRAMES = 14  # Of a neighbouring silence, into which a rival sound may reach.
_WORST_ODDS = -60.0
_LONG_TAKE = 60  # Units. Training has few takes that are longer.


@dataclass(frozen=True, slots=True, eq=False)
class Rivals:
    """Log odds against what the prompt expects, a row for each slot and a column for each sound."""

    instead: Floats
    """Of that sound in the unit's place; in one more column, of nothing."""
    after: Floats
    """Of that sound added after the unit."""


@dataclass(frozen=True, slots=True, eq=False)
class Findings:
    measures: Measures
    sites: list[Site]
    pair_odds: Floats
    timing: Timing
    prominence: list[Prominence]
    rivals: Rivals


def weigh_rivals(attempt: Attempt) -> Rivals:
    """Realign each unit between its neighbours as every other sound, as none, and with one more."""
    inventory, segments = attempt.inventory, attempt.alignment.segments
    scores = with_filler(attempt.hearing.native, attempt.model.costs) / attempt.model.temperature
    slots = attempt.alignment.slots
    instead, after = np.empty((2, len(slots), len(inventory.sounds) + 1), np.float32)
    for index, slot in enumerate(slots):
        previous = segments[slot.segment - 1] if slot.segment else None
        following = [*segments[slot.segment + 1 : slot.segment + 3], None, None]
        start, before = _context(attempt, previous, slot.start, side=-1)
        end, behind = _context(attempt, following[0], slot.end, side=1)
        instead[index] = score_between(scores[start:end], before, inventory.table, behind)
        accepted = inventory.numbers(slot.unit.sounds)
        right = instead[index, [*accepted, -1] if slot.unit.optional else accepted].max()
        instead[index] -= right
        instead[index, accepted] = _WORST_ODDS

        if slot.added:
            end, behind = _context(attempt, following[1], slot.added.end, side=1)
        through = np.concatenate([before, inventory.table[inventory.number[slot.sound]]])
        after[index] = score_between(scores[start:end], through, inventory.table, behind)
    return Rivals(
        *(np.maximum(odds, _WORST_ODDS) for odds in (instead, after[:, :-1] - after[:, -1:]))
    )


def _context(attempt: Attempt, neighbour: Segment | None, edge: int, side: int) -> tuple[int, Ints]:
    """How far the search reaches on one side, and the states that it must pass there."""
    inventory = attempt.inventory
    if neighbour is None:
        return edge, np.zeros(0, np.int32)
    length = neighbour.end - neighbour.start
    if neighbour.sound:
        return edge + side * length, inventory.table[inventory.number[neighbour.sound]]
    state = SILENCE if neighbour.role is Role.SILENCE else inventory.filler
    return edge + side * min(length, _CONTEXT_FRAMES), np.array([state], np.int32)


def scorer_inputs(attempt: Attempt, findings: Findings) -> tuple[Floats, Floats, Floats]:
    """For each slot: which sound is expected, the evidence, and the model's mean features."""
    slots, inventory = attempt.alignment.slots, attempt.inventory
    starts, ends = np.array([(slot.start, slot.end) for slot in slots]).T
    expected = inventory.membership[inventory.numbers([slot.sound for slot in slots])]
    evidence = np.column_stack(
        [
            *_posteriors(attempt, starts, ends),
            *_rival_odds(attempt, findings.rivals),
            _pair_odds(findings, len(slots)),
            *_timing(attempt, findings.timing),
            *_melody(attempt, findings.prominence, starts, ends),
            [_place(attempt, slot) for slot in slots],
            np.tile(_whole_take(attempt, findings), (len(slots), 1)),
        ]
    )
    return expected, evidence.astype(np.float32), attempt.hearing.pooled(starts, ends)


def _means(values: Floats, starts: Ints, ends: Ints) -> Floats:
    """The mean of each span of rows, for spans in order."""
    padded = np.concatenate([values, values[:1]])
    sums = np.add.reduceat(padded, np.column_stack([starts, ends]).ravel())[::2]
    return (sums.T / (ends - starts)).T


def _posteriors(attempt: Attempt, starts: Ints, ends: Ints) -> list[Floats]:
    """Goodness of pronunciation under both models, and how the native one spreads its belief."""
    states = np.minimum(attempt.alignment.states, attempt.inventory.size - 1)
    columns = []
    for scores in (attempt.hearing.adapted, attempt.hearing.native):
        behind = (scores - scores.max(axis=1, keepdims=True)) / attempt.model.temperature
        aligned = behind[np.arange(len(behind)), states]
        columns += [
            np.arcsinh(_means(aligned, starts, ends)),
            _means(np.exp(aligned), starts, ends),
        ]
    beliefs = np.exp(np.maximum(behind, -30))
    beliefs /= beliefs.sum(axis=1, keepdims=True)
    certainty = _means(beliefs.max(axis=1), starts, ends)
    return [*columns, certainty, 3 * np.sqrt(_means(beliefs, starts, ends))]


def _rival_odds(attempt: Attempt, rivals: Rivals) -> list[Floats]:
    alignment, inventory = attempt.alignment, attempt.inventory
    substitutes = rivals.instead[:, :-1]
    ranked = np.sort(substitutes, axis=1)[:, [-1, -2, -5]]
    frames = np.array([slot.end - slot.start for slot in alignment.slots])
    intrusions = np.full((len(frames), 2), _WORST_ODDS)
    for word, slots in alignment.words.items():
        units = alignment.units(word)
        for position, index in enumerate(slots):
            if sounds := attempt.phonology.intruders(units, position):
                odds = rivals.after[index, inventory.numbers(sounds)]
                intrusions[index] = odds.max(), odds[0]
    best = [ranked, 10 * ranked[:, 0] / frames, rivals.instead[:, -1], rivals.after.max(axis=1)]
    owners = inventory.membership.T
    leanings = np.exp(substitutes.clip(-20, 8) / 4) @ owners.T / np.maximum(owners.sum(axis=1), 1)
    return [np.arcsinh(np.column_stack([*best, intrusions]) / 3), np.log1p(leanings)]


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
        np.log(min(len(alignment.slots), _LONG_TAKE)) / 2,
    ]
