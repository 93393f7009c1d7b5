"""A talk's text cut into lines and marked pieces, in the order in which it was said."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QCoreApplication

from tutor.core.assessment import Aside, Assessment, Pause, Sentence, Talk, WordResult
from tutor.core.units import Score, Seconds
from tutor.reports.talk import HeadedPart
from tutor.ui.take.wording import Span, span_of
from tutor.workflows.practice.rehearsals import clock

Mark = Literal["none", "weak", "skipped", "pause", "aside", "unread", "heading"]

PAUSE_SIGN = "‖"
# A pause is played with the speech on each side of it.
_AROUND_A_PAUSE: Seconds = 1.2
_QUOTED_CHARACTERS = 40
_SPACES = re.compile(r"\s+")


@dataclass(frozen=True, slots=True)
class PassagePart:
    text: str
    mark: Mark = "none"
    span: Span | None = None
    """What a click on it plays."""


@dataclass(frozen=True, slots=True)
class TextLine:
    """A sentence, a heading, or something said between two sentences."""

    pieces: tuple[PassagePart, ...]
    span: Span | None = None
    score: Score | None = None
    written: tuple[int, int] | None = None
    """Where a sentence stands in the talk's text."""


def around(pause: Pause) -> Span:
    return max(0.0, pause.start - _AROUND_A_PAUSE), pause.end + _AROUND_A_PAUSE


def aside_name(aside: Aside, talk: Talk) -> str:
    if aside.repeats is None:
        return QCoreApplication.translate("Passage", "+ Improvised")
    text = _SPACES.sub(" ", talk.text[slice(*talk.sentences[aside.repeats].span)])
    quoted = text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS].rstrip()}…"
    return QCoreApplication.translate("Passage", "↻ Repeated: “{text}”").format(text=quoted)


def lines_of(assessment: Assessment, sections: Sequence[HeadedPart] = ()) -> list[TextLine]:
    if not (talk := assessment.talk):
        return []
    asides = deque(sorted(talk.asides, key=lambda aside: aside.start))
    pauses = deque(sorted(talk.hesitations, key=lambda pause: pause.start))
    headings, lines = deque(sections), []
    for sentence in talk.sentences:
        while asides and sentence.start is not None and asides[0].start < sentence.start:
            lines.append(_aside_line(asides.popleft(), talk))
        while headings and headings[0].place <= sentence.span[0]:
            lines.append(_heading_line(headings.popleft()))
        words = assessment.words[slice(*sentence.words)]
        pieces = tuple(piece for piece in _pieces(talk, sentence, words, pauses) if piece.text)
        score = sentence.scores.overall if sentence.scores else None
        lines.append(TextLine(pieces, span_of(sentence), score, sentence.span))
    return [*lines, *(_aside_line(each, talk) for each in asides), *map(_heading_line, headings)]


def _heading_line(section: HeadedPart) -> TextLine:
    spent = PassagePart(f"  {clock(round(section.seconds))}" if section.span else "")
    return TextLine((PassagePart(section.title, "heading", section.span), spent))


def _aside_line(aside: Aside, talk: Talk) -> TextLine:
    span, words = (aside.start, aside.end), QCoreApplication.translate("Passage", "{name} ({n} s)")
    text = words.format(name=aside_name(aside, talk), n=max(1, round(aside.end - aside.start)))
    return TextLine((PassagePart(text, "aside", span),), span)


def _pieces(
    talk: Talk, sentence: Sentence, words: tuple[WordResult, ...], pauses: deque[Pause]
) -> Iterator[PassagePart]:
    """Takes from `pauses` those that it shows."""

    def text(start: int, end: int) -> str:
        return _SPACES.sub(" ", talk.text[start:end])

    def between(start: int, end: int) -> PassagePart:
        unread = any(first < end and start < last for first, last in talk.unread)
        return PassagePart(text(start, end), "unread" if unread else "none")

    if sentence.status == "skipped":
        skipped = QCoreApplication.translate("Passage", "Skipped:")
        unheard = QCoreApplication.translate("Passage", "Not heard:")
        yield PassagePart(f"{unheard if talk.transcribed else skipped} ", "aside")
        yield PassagePart(text(*sentence.span), "skipped")
        return
    if sentence.status == "unusable_audio":
        unusable = QCoreApplication.translate("Passage", "Too noisy or distorted to score:")
        yield PassagePart(unusable + " ", "aside", span_of(sentence))
        yield PassagePart(text(*sentence.span))
        return
    reached = sentence.span[0]
    for word in words:
        yield between(reached, word.span[0])
        while pauses and word.start is not None and pauses[0].start < word.start:
            pause = pauses.popleft()
            yield PassagePart(f"{PAUSE_SIGN} ", "pause", around(pause))
        marks: dict[str | None, Mark] = {"mispronounced": "weak", "omitted": "skipped"}
        # The words that "$12.50" is read as share one stretch of the text.
        typed = text(max(reached, word.span[0]), word.span[1])
        yield PassagePart(typed, marks.get(word.error, "none"), span_of(word))
        reached = max(reached, word.span[1])
    yield between(reached, sentence.span[1])
