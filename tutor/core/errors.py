"""Errors whose message is one line that a user can act on."""

from collections.abc import Callable
from typing import Self


class Message(str):
    """English text that remembers its template and arguments, so that the window can translate it.

    The template is a literal with `str.format`'s fields, {0}, {1}… Users' text goes in the
    arguments, never in the template. An argument that is a Message or a TutorError is translated
    too. Joining or slicing a Message gives plain text, which stays in English.
    """

    template: str
    arguments: tuple[object, ...]

    def __new__(cls, template: str, *arguments: object) -> Self:
        self = super().__new__(cls, template.format(*arguments) if arguments else template)
        self.template, self.arguments = template, arguments
        return self


class TutorError(Exception):
    """The root of every error that the tutor raises on purpose. It is made like a `Message`."""

    def __init__(self, template: str, *arguments: object) -> None:
        super().__init__(template, *arguments)
        self.template, self.arguments = template, arguments

    @property
    def message(self) -> Message:
        """What to keep of an error that will be shown later."""
        return Message(self.template, *self.arguments)

    def __str__(self) -> str:
        return str(self.message)


class InputError(TutorError):
    """A text, file or option that cannot be used. The command line exits with status 2."""


def in_words(text: object, look_up: Callable[[str], str]) -> str:
    """A Message or a TutorError with each template replaced by its translation."""
    if not isinstance(text, Message | TutorError):
        return str(text)
    template = look_up(text.template)
    # A message may quote another, as in "Row 3: A learner needs a name."
    arguments = [
        in_words(each, look_up) if isinstance(each, Message | TutorError) else each
        for each in text.arguments
    ]
    return template.format(*arguments) if arguments else template
