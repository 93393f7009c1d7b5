"""A second look for the sentences that seem skipped, since a weak learner's may match poorly.

Speech that stands where a sentence belongs is put to the engine as a try at it.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from tutor.audio.speech import runs
from tutor.core.units import Floats
from tutor.engine.talk.constants import FAVOUR, LEAST_COVERAGE, MOST_LENGTH
from tutor.engine.talk.matching import OFF_SCRIPT, Trail, follow
from tutor.engine.talk.tries import Part, Try, find_tries, sounds_in


def poor_tries(
    lines: Sequence[range], trail: Trail, evidence: Floats, pauses: Floats, found: Sequence[Try]
) -> list[Try]:
    path = np.full(len(evidence), OFF_SCRIPT)
    for missing, sounds in _vacancies(len(lines), len(evidence), found):
        words = range(lines[missing[0]].start, lines[missing[-1]].stop)
        places = follow(trail.part(words), evidence[sounds] + FAVOUR, pauses[sounds])
        path[sounds] = np.where(places == OFF_SCRIPT, places, places + trail.firsts[words.start])
    best: dict[int, Try] = {}
    tries = find_tries(lines, trail, path, pauses, found)
    for each in sorted(tries, key=lambda each: each.coverage):
        if each.coverage >= LEAST_COVERAGE:
            best[each.line] = each
    return list(best.values())


def whole_tries(
    lines: Sequence[range], trail: Trail, sounds: int, found: Sequence[Try]
) -> Iterator[Try]:
    """All the speech in a lone missing sentence's place, for where matching misplaced its edges."""
    for missing, place in _vacancies(len(lines), sounds, found):
        words, heard = lines[missing[0]], range(sounds)[place]
        length = len(heard) / (trail.firsts[words.stop] - trail.firsts[words.start])
        if len(missing) == 1 and LEAST_COVERAGE <= length <= MOST_LENGTH:
            yield Try(missing[0], (Part(words, heard),), 1.0)


def _vacancies(lines: int, sounds: int, found: Sequence[Try]) -> Iterator[tuple[list[int], slice]]:
    """Each run of missing lines, with the unclaimed speech next to a neighbour of theirs."""
    unclaimed = runs(~sounds_in(found, sounds)).tolist()
    line_before = {0: -1} | {each.heard.stop: each.line for each in found}
    line_after = {sounds: lines} | {each.heard.start: each.line for each in found}
    longest_last = sorted(unclaimed, key=lambda run: run[1] - run[0])
    following = {line_before.get(start): (start, end) for start, end in longest_last}
    preceding = {line_after.get(end): (start, end) for start, end in longest_last}
    said = {each.line for each in found}
    used: set[tuple[int, int] | None] = {None}
    for was_said, group in groupby(range(lines), said.__contains__):
        missing = list(group)
        near = {following.get(missing[0] - 1), preceding.get(missing[-1] + 1)} - used
        if not was_said and near:
            place = max(filter(None, near), key=lambda run: (run[1] - run[0], run))
            used.add(place)
            yield missing, slice(*place)
