"""What to fix after a take, how, and what to practise for it."""

from contextlib import suppress
from dataclasses import replace

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, Prompt, Word
from tutor.lessons import Item, Lesson, tips_for

__all__ = ["start_of", "tips_for", "word_drill"]


def start_of(drill: Lesson, text: str) -> int:
    """The item of a drill that is this word, or else the first."""
    texts = [item.text.casefold() for item in drill.items]
    return texts.index(text.casefold()) if text.casefold() in texts else 0


def word_drill(prompt: Prompt, word: Word) -> Lesson:
    """One word alone, read as it was in its sentence but with its own accent."""
    item = Item(word.text, prompt.language)
    with suppress(InputError):  # A counter or a symbol may have no reading by itself.
        if [each.reading for each in item.prompt().words] == [word.reading]:
            return _lesson_of(item)
    return _lesson_of(replace(item, corrections=(Correction((0, len(word.text)), word.reading),)))


def _lesson_of(item: Item) -> Lesson:
    return Lesson("", item.language, item.text, (item,), "words")
