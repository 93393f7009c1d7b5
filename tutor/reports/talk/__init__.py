"""The figures of a talk, made from its assessment alone. Times are in the whole recording."""

from tutor.reports.talk.comparison import (
    Comparison,
    LoneSentence,
    RehearsalChange,
    SentenceChange,
    WordChange,
    compare,
)
from tutor.reports.talk.delivery import PASSAGE_SIZES, Delivery, Passage, along, clock, delivery_of
from tutor.reports.talk.figures import TalkFigures, figures_of
from tutor.reports.talk.sections import HeadedPart, sections_of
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
    "HeadedPart",
    "LoneSentence",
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
    "sections_of",
    "weak_sounds",
    "weak_words",
]
