"""The figures of a talk, made from its assessment alone. Times are in the whole recording."""

from tutor.reports.talk.comparison import (
    Comparison,
    RehearsalChange,
    SentenceChange,
    WordChange,
    compare,
)
from tutor.reports.talk.delivery import PASSAGE_SIZES, Delivery, Passage, along, clock, delivery_of
from tutor.reports.talk.figures import TalkFigures, figures_of
from tutor.reports.talk.weaknesses import (
    Occurrence,
    WeakSound,
    WeakWord,
    weak_sounds,
    weak_words,
)

__all__ = [
    "PASSAGE_SIZES",
    "Comparison",
    "Delivery",
    "Occurrence",
    "Passage",
    "RehearsalChange",
    "SentenceChange",
    "TalkFigures",
    "WeakSound",
    "WeakWord",
    "WordChange",
    "along",
    "clock",
    "compare",
    "delivery_of",
    "figures_of",
    "weak_sounds",
    "weak_words",
]
