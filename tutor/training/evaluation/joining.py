"""Talks made by joining a corpus's clips, so that what was said when is known."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import RATE
from tutor.core.assessment import Stretch
from tutor.core.recording import Recording
from tutor.training.data.corpora import Clip


class Plan(NamedTuple):
    """A rehearsal that goes wrong in known ways. Numbers are places in a list of clips."""

    lines: int
    """The first clips make the script, and the others are improvised."""
    said: list[int]
    skipped: int
    repeated: int
    moved: int


def script_of(clips: Sequence[Clip]) -> str:
    """One paragraph a clip."""
    return "\n\n".join(clip.row["text"] for clip in clips)


def paragraph_at(script: str, place: int) -> int:
    return script.count("\n\n", 0, place)


def joined(recordings: Sequence[Recording]) -> tuple[Recording, list[Stretch]]:
    """End to end, with where each one stands."""
    parts = [resample(recording, RATE).samples for recording in recordings]
    ends = np.cumsum([len(part) for part in parts]) / RATE
    places = [Stretch(end - len(part) / RATE, end) for part, end in zip(parts, ends, strict=True)]
    return Recording(np.concatenate(parts), RATE), places


def troubled(clips: int, rng: random.Random) -> Plan:
    """One clip skipped, one said twice, one said out of order, and two that the script lacks."""
    lines = clips - 2
    skipped, repeated, moved = rng.sample(range(lines), 3)
    said = [line for line in range(lines) if line not in (skipped, moved)]
    said.insert(said.index(repeated), repeated)
    for extra in (moved, *range(lines, clips)):
        said.insert(rng.randrange(len(said) + 1), extra)
    return Plan(lines, said, skipped, repeated, moved)
