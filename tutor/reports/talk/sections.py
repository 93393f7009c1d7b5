"""The time that a talk spent under each of its headings."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from tutor.core.assessment import Talk
from tutor.core.units import Seconds


@dataclass(frozen=True, slots=True)
class HeadedPart:
    title: str
    place: int
    """Where its heading starts in the talk's text."""
    seconds: Seconds
    """With its repeats, its improvised parts and the silence that follows it."""
    span: tuple[Seconds, Seconds] | None
    """From its first speech to its last. None where it was left out."""


def sections_of(talk: Talk, headings: Mapping[int, str]) -> tuple[HeadedPart, ...]:
    """`headings` has each title by its place in the text, in order."""
    places = list(headings)
    under = [bisect_right(places, sentence.span[0]) - 1 for sentence in talk.sentences]
    speech: list[tuple[Seconds, Seconds, int | None]] = [
        (each.start, each.end, heading)
        for each, heading in zip(talk.sentences, under, strict=True)
        if each.start is not None and each.end is not None
    ]
    speech += (
        (a.start, a.end, None if a.repeats is None else under[a.repeats]) for a in talk.asides
    )
    speech.sort(key=lambda each: each[0])
    spent: dict[int, Seconds] = defaultdict(float)
    spans: dict[int, tuple[Seconds, Seconds]] = {}
    current = next((heading for *_, heading in speech if heading is not None), -1)
    for at, (start, end, heading) in enumerate(speech, start=1):
        current = current if heading is None else heading
        spent[current] += (speech[at][0] if at < len(speech) else end) - start
        spans[current] = spans.get(current, (start, end))[0], end
    return tuple(
        HeadedPart(headings[place], place, spent[at], spans.get(at))
        for at, place in enumerate(places)
    )
