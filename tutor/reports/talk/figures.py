"""Everything that is shown of one talk."""

from dataclasses import dataclass

from tutor.core.assessment import Assessment
from tutor.core.units import Seconds
from tutor.reports.talk.delivery import PASSAGE_SIZES, Delivery, Passage, along, delivery_of
from tutor.reports.talk.weaknesses import WeakSound, WeakWord, weak_sounds, weak_words


@dataclass(frozen=True, slots=True)
class TalkFigures:
    delivery: Delivery
    along: dict[int, tuple[Passage, ...]]
    """By each of `PASSAGE_SIZES`."""
    words: tuple[WeakWord, ...]
    sounds: tuple[WeakSound, ...]


def figures_of(assessment: Assessment, time_limit: Seconds | None = None) -> TalkFigures | None:
    """None for anything but a scored talk."""
    if assessment.talk is None or assessment.scores is None:
        return None
    return TalkFigures(
        delivery_of(assessment, time_limit),
        {size: along(assessment, size) for size in PASSAGE_SIZES},
        weak_words(assessment),
        weak_sounds(assessment),
    )
