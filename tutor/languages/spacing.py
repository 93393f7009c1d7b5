"""Joining pieces of text, in scripts that part words with spaces and in those that do not."""

import re

_NEEDS_NO_SPACE = re.compile(r"[\s\u3000-\u9fff\uff00-\uffef]|$")


def space_after(text: str) -> str:
    """What goes between `text` and the words that follow it."""
    return "" if _NEEDS_NO_SPACE.match(text[-1:]) else " "
