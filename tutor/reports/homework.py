"""What a learner is told about one homework."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.core.errors import Message
from tutor.core.units import Score
from tutor.records import Learner

TextRole = Literal["title", "name", "mark", "heading", "item", "finding", "body", "note", "good"]
TextPart = tuple[TextRole, str]
"""Only a Message is to be translated. Other text is a user's, or is in their language already."""

_LONGEST_IN_A_ROW = 20


@dataclass(frozen=True, slots=True)
class Block:
    parts: tuple[TextPart, ...]
    boxed: bool = True


@dataclass(frozen=True, slots=True)
class WordNote:
    word: str
    finding: str
    advice: str


@dataclass(frozen=True, slots=True)
class ItemNote:
    number: int
    text: str
    reading: str
    words: tuple[WordNote, ...]
    comment: str
    """The teacher's, on this take."""


@dataclass(frozen=True, slots=True)
class HabitNote:
    sentence: str
    examples: tuple[str, ...]
    advice: str


@dataclass(frozen=True, slots=True, kw_only=True)
class HomeworkFeedback:
    learner: Learner
    title: str
    mark: Score | None
    confirmed: bool
    comment: str
    items: int
    notes: tuple[ItemNote, ...]
    habits: tuple[HabitNote, ...]
    right: tuple[str, ...]
    not_done: tuple[str, ...]
    not_marked: tuple[str, ...]
    """The texts of the items that are left out of the mark."""

    def blocks(self) -> Iterator[Block]:
        """All of it in words, for the PDF and the window to set."""
        yield Block((("title", self.title), ("name", self.learner.name)), boxed=False)
        yield self._mark()
        if self.comment:
            yield from _section(Message("From your teacher"), [("body", self.comment)])
        advised: dict[str, int] = {}
        yield from _section(Message("Your habits"), *map(_habit, self.habits))
        yield from _section(Message("To practise"), *(_item(n, advised) for n in self.notes))
        if self.not_marked and self.mark is not None:
            why = Message("These could not be heard or checked, so they are not in your mark.")
            parts: list[TextPart] = [("body", _listed(self.not_marked)), ("note", why)]
            yield from _section(Message("Not marked"), parts)
        if self.not_done:
            yield from _section(Message("Not done"), [("body", _listed(self.not_done))])
        if self.right:
            yield from _section(Message("Well said"), [("good", _listed(self.right))])

    def _mark(self) -> Block:
        if self.mark is None:
            why = Message("Too little of your recording could be checked. Ask your teacher.")
            return Block((("item", Message("No mark yet")), ("body", why)))
        marked = self.items - len(self.not_marked)
        parts: list[TextPart] = [
            ("mark", f"{self.mark:.0f} / 100"),
            ("body", Message("Well said: {0} of {1}", len(self.right), marked)),
        ]
        if not self.confirmed:
            parts.append(("note", Message("A computer's suggestion. Your teacher gives the mark.")))
        return Block(tuple(parts))


def _habit(habit: HabitNote) -> list[TextPart]:
    examples = habit.examples and Message("As in: {0}", ", ".join(habit.examples))
    return [("finding", habit.sentence), ("note", examples or ""), ("body", habit.advice)]


def _item(note: ItemNote, advised: dict[str, int]) -> list[TextPart]:
    """Advice that a single word has had is given again by that item's number."""
    parts: list[TextPart] = [("item", f"{note.number}. {note.text}"), ("note", note.reading)]
    for word in note.words:
        whole = word.word.casefold() == note.text.casefold().strip(".,!?。、")
        named = Message("“{0}”: {1}", word.word, word.finding)
        parts.append(("finding", word.finding if whole else named))
        if advised.get(word.advice, note.number) != note.number:
            parts.append(("note", Message("What to do: see number {0}.", advised[word.advice])))
        elif ("body", word.advice) not in parts:
            parts.append(("body", word.advice))
            if whole:
                advised[word.advice] = note.number
    if note.comment:
        parts.append(("body", Message("Your teacher: {0}", note.comment)))
    return parts


def _section(heading: str, *boxes: Sequence[TextPart]) -> Iterator[Block]:
    if boxes:
        yield Block((("heading", heading),), boxed=False)
    yield from (Block(tuple(part for part in parts if part[1])) for parts in boxes)


def _listed(texts: Sequence[str]) -> str:
    return ("\n" if max(map(len, texts)) > _LONGEST_IN_A_ROW else ",  ").join(texts)
