"""Following a reader through a prompt or a talk's script."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from tutor.core.prompt import PersonalReading, Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Seconds

if TYPE_CHECKING:
    from tutor.engine import Engine


class ReadingPlace:
    """Where a reader is in a text. It is slow to make and to ask, so keep it off the UI thread."""

    def __init__(self, language: str, lines: Sequence[Sequence[Word]]) -> None:
        from tutor.engine.following import Follower

        self._words = [word for line in lines for word in line]
        self._follower = Follower(_cheap_engine(), language, lines)

    def hear(self, latest: Recording, now: Seconds) -> int:
        """How many of the text's characters lie behind the reader."""
        said = self._follower.hear(latest, now)
        return self._words[said - 1].span[1] if said else 0


def place_in_prompt(prompt: Prompt) -> ReadingPlace:
    return ReadingPlace(prompt.language, [prompt.words])


def place_in_script(text: str, dictionary: Sequence[PersonalReading]) -> ReadingPlace:
    from tutor.engine.talk.script import read_script

    script = read_script(text, dictionary=dictionary)
    return ReadingPlace(script.language, [line.words for line in script.lines])


@cache
def _cheap_engine() -> "Engine":
    """Not the one that scores, which must be free the moment that a take ends."""
    from tutor.engine import load_engine

    return load_engine("classic")
