"""A take's result as a Praat TextGrid."""

from collections.abc import Iterable
from pathlib import Path

from tutor.core.assessment import Assessment, Talk, UnitResult
from tutor.core.units import Seconds

_Interval = tuple[Seconds | None, Seconds | None, str]


def write_textgrid(path: Path, assessment: Assessment, text: str, seconds: Seconds) -> None:
    from praatio.textgrid import IntervalTier, Textgrid

    words = assessment.words
    units = [unit for word in words for unit in word.units]
    tiers: dict[str, Iterable[_Interval]] = {
        "prompt": [(0.0, seconds, " ".join(text.split()))],
        "words": ((word.start, word.end, word.text) for word in words),
        "beats": ((beat.start, beat.end, beat.label) for word in words for beat in word.beats),
        "units": ((unit.start, unit.end, unit.label) for unit in units),
        "scores": ((unit.start, unit.end, f"{unit.score:.0f}") for unit in units),
        "flags": ((unit.start, unit.end, _fault(unit)) for unit in units if unit.flagged),
        "insertions": ((each.start, each.end, each.heard or "?") for each in assessment.insertions),
    }
    if talk := assessment.talk:
        tiers |= _talk_tiers(talk)
    grid = Textgrid(0.0, seconds)
    for name, marks in tiers.items():
        grid.addTier(IntervalTier(name, _intervals(marks, seconds), 0.0, seconds))
    grid.save(str(path), "long_textgrid", includeBlankSpaces=True)


def _talk_tiers(talk: Talk) -> dict[str, Iterable[_Interval]]:
    said = ((each, talk.text[slice(*each.span)]) for each in talk.sentences)
    return {
        "prompt": ((each.start, each.end, " ".join(text.split())) for each, text in said),
        "asides": (
            (each.start, each.end, "off script" if each.repeats is None else "repeat")
            for each in talk.asides
        ),
        "pauses": ((each.start, each.end, "pause") for each in talk.hesitations),
        "monotone": ((each.start, each.end, "monotone") for each in talk.monotone),
    }


def _fault(unit: UnitResult) -> str:
    return f"too {unit.length}" if unit.length else f"{unit.label}>{unit.heard or '?'}"


def _intervals(marks: Iterable[_Interval], seconds: Seconds) -> list[tuple[Seconds, Seconds, str]]:
    """Praat's intervals must lie inside the sound, have a length and never overlap."""
    timed = ((start, end, text) for start, end, text in marks if start is not None and end)
    intervals, reached = [], 0.0
    for start, end, text in sorted(timed):
        start, end = max(round(start, 4), reached), min(round(end, 4), seconds)
        if end > start:
            intervals.append((start, end, text))
            reached = end
    return intervals
