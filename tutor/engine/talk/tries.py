"""From the speaker's path through the script to each try at each sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np

from tutor.core.units import Flags, Floats, Ints
from tutor.engine.talk.constants import (
    CLEAR_PAUSE,
    COMMA,
    FALSE_START_WORDS,
    LONG_ASIDE_SOUNDS,
    LONG_SILENCE,
    LONGEST_CLAUSE,
    LONGEST_SENTENCE,
    MOST_UNMATCHED_SOUNDS,
    NEARLY_AS_WHOLE,
    SHORTEST_CLAUSE,
    STRAY_SOUNDS,
)
from tutor.engine.talk.matching import OFF_SCRIPT, Trail
from tutor.engine.talk.script import Script, ScriptLine


@dataclass(frozen=True, slots=True)
class Part:
    """What is scored as one take: a try, or as much of it as was said without a long break."""

    words: range
    """Of the whole script."""
    heard: range
    """Of the sounds heard."""


@dataclass(frozen=True, slots=True)
class Try:
    line: int
    parts: tuple[Part, ...]
    coverage: float
    """The share of the line's sounds that it reached."""

    @property
    def heard(self) -> range:
        return range(self.parts[0].heard.start, self.parts[-1].heard.stop)


def word_ranges(lines: Sequence[ScriptLine]) -> list[range]:
    edges = accumulate((len(line.words) for line in lines), initial=0)
    return [range(*pair) for pair in pairwise(edges)]


def with_short_lines(script: Script, words_heard: Ints, pauses: Floats) -> Script:
    """Cut lines that are too long for a take where the speaker paused, or else at punctuation."""
    ranges = word_ranges(script.lines)
    pause_before = np.zeros(ranges[-1].stop)
    onsets = np.flatnonzero((words_heard >= 0) & (np.diff(words_heard, prepend=-1) != 0))
    pause_before[words_heard[onsets]] = np.minimum(pauses[onsets], 2)
    lines: list[ScriptLine] = []
    for line, words in zip(script.lines, ranges, strict=True):
        if len(words) <= LONGEST_SENTENCE:
            lines.append(line)
            continue
        gaps = [script.text[a.span[1] : b.span[0]] for a, b in pairwise(line.words)]
        marks = np.array([False, *(bool(gap.strip(" ")) for gap in gaps)])
        phrases = np.diff([word.phrase for word in line.words], prepend=0) != 0
        cuts = _cuts(pause_before[words] + COMMA * marks + COMMA / 3 * phrases)
        starts = [line.span[0], *(line.words[cut].span[0] for cut in cuts[1:-1]), line.span[1]]
        for (first, last), (start, end) in zip(pairwise(cuts), pairwise(starts), strict=True):
            span = start, start + len(script.text[start:end].rstrip())
            lines.append(ScriptLine(span, line.words[first:last]))
    return replace(script, lines=tuple(lines))


def _cuts(worth: Floats) -> list[int]:
    cuts = [0]
    while len(worth) - cuts[-1] > LONGEST_CLAUSE:
        first = cuts[-1] + SHORTEST_CLAUSE
        last = min(cuts[-1] + LONGEST_CLAUSE, len(worth) - SHORTEST_CLAUSE)
        cuts.append(last - int(worth[first : last + 1][::-1].argmax()))
    return [*cuts, len(worth)]


def find_tries(
    lines: Sequence[range], trail: Trail, path: Ints, pauses: Floats, taken: Sequence[Try] = ()
) -> list[Try]:
    """In the order said. `lines` holds each line's words; `pauses` come before each sound."""
    words = trail.words_at(path)
    line_of = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    free = np.r_[(path == OFF_SCRIPT) & ~sounds_in(taken, len(path)), False]
    tries = []
    for steps in _passes(path, words, line_of, lines, pauses):
        line = int(line_of[words[steps[0]]])
        first, last = trail.firsts[[lines[line].start, lines[line].stop]]
        start = _widened(steps[0], -1, path[steps[0]] - first, free, pauses)
        end = _widened(steps[-1] + 1, 1, last - 1 - path[steps[-1]], free, pauses)
        free[start:end] = False
        parts = _parts(steps, path, words, pauses, Part(lines[line], range(start, end)))
        reached = np.diff(trail.firsts[lines[line].start : lines[line].stop + 1])[
            np.unique(words[steps]) - lines[line].start
        ]
        tries.append(Try(line, tuple(parts), float(reached.sum() / (last - first))))
    return tries


def sounds_in(tries: Sequence[Try], sounds: int) -> Flags:
    inside = np.zeros(sounds, np.bool_)
    for each in tries:
        inside[each.heard.start : each.heard.stop] = True
    return inside


def best_first(tries: Sequence[Try]) -> list[Try]:
    """The last whole try, since a speaker repeats a sentence to mend it; then the others."""
    enough = NEARLY_AS_WHOLE * max(each.coverage for each in tries)
    return sorted(tries, key=lambda each: (min(each.coverage, enough), each.heard.start))[::-1]


def _passes(
    path: Ints, words: Ints, line_of: Ints, lines: Sequence[range], pauses: Floats
) -> Iterator[list[int]]:
    """The sounds of each try. Of words that are said again in one try, the later count."""
    steps: list[int] = []
    for step in np.flatnonzero(path != OFF_SCRIPT).tolist():
        if steps:
            line, before = lines[line_of[words[step]]], words[steps[-1]]
            went_back = path[step] < path[steps[-1]]
            afresh = words[step] == line.start and (
                before - line.start >= FALSE_START_WORDS
                or step - steps[-1] > LONG_ASIDE_SOUNDS
                or pauses[step] > LONG_SILENCE
            )
            if line_of[before] != line_of[words[step]] or (
                went_back and (afresh or before == line[-1])
            ):
                yield steps
                steps = []
            elif went_back:
                steps[1:] = [each for each in steps[1:] if words[each] < words[step]]
        steps.append(step)
    if steps:
        yield steps


def _widened(edge: int, way: int, unmatched: int, free: Flags, pauses: Floats) -> int:
    """Move a try's edge to a pause, over what may be its own first or last sounds, badly said."""
    unmatched = min(unmatched, MOST_UNMATCHED_SOUNDS)
    edges = [edge]
    while len(edges) <= STRAY_SOUNDS + 1.5 * unmatched and free[edges[-1] + min(way, 0)]:
        edges.append(edges[-1] + way)
    return max(
        edges,
        key=lambda at: (min(pauses[at], CLEAR_PAUSE), -abs(abs(at - edge) - unmatched)),
    )


def _parts(steps: list[int], path: Ints, words: Ints, pauses: Floats, rest: Part) -> Iterator[Part]:
    for before, after in pairwise(steps):
        extra = after - before - 2 * (path[after] - path[before])
        broken = extra > LONG_ASIDE_SOUNDS or pauses[before + 1 : after + 1].max() > LONG_SILENCE
        if broken and words[after] > words[before]:
            word = int(words[after])
            yield Part(range(rest.words.start, word), range(rest.heard.start, before + 1))
            rest = Part(range(word, rest.words.stop), range(after, rest.heard.stop))
    yield rest
