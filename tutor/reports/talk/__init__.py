"""The figures of a talk, made from its assessment alone. Times are in the whole recording."""

from tutor.reports.talk.comparison import (
    Change,
    Comparison,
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
    "Change",
    "Comparison",
    "Delivery",
    "Occurrence",
    "Passage",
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
