import re

import pytest

from tutor.languages import make_prompt


def _accepts(word, phones):
    said = "".join(f"{phone.rstrip('012')} " for phone in phones.split())
    return any(
        re.fullmatch(
            "".join(f"(?:(?:{'|'.join(unit.sounds)}) ){'?' * unit.optional}" for unit in units),
            said,
        )
        for units in word.pronunciations
    )


@pytest.fixture
def accepts():
    """Whether some pronunciation of a word allows these phones."""
    return _accepts


@pytest.fixture
def marked():
    """The word of a text that stands between asterisks, or its only word."""

    def find(text):
        start = max(0, text.find("*"))
        return next(
            word for word in make_prompt(text.replace("*", "")).words if word.span[1] > start
        )

    return find
