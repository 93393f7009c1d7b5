"""Words as they are said, of which a token's reading is made."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.languages.english.arpabet import with_s_ending
from tutor.languages.english.dictionary import look_up
from tutor.languages.english.guess import guess
from tutor.languages.english.homographs import Sense, homographs

MAX_PRONUNCIATIONS = 6
"""For one word. The engine aligns every one."""


class Spoken(NamedTuple):
    """One word as it is said, of which a token such as $12.50 has several."""

    spelling: str
    forms: tuple[str, ...]
    guessed: bool = False
    may_weaken: bool = True
    in_doubt: bool = False


Reading = tuple[Spoken, ...]


def phrases(ways: Iterable[str]) -> tuple[Reading, ...]:
    """Each way is words with spaces between. A letter is written with a full stop."""
    return tuple(tuple(map(_known, way.split())) for way in dict.fromkeys(ways))


def _known(word: str) -> Spoken:
    if word in homographs():
        return Spoken(word, homographs()[word][0].forms)
    return Spoken(word, look_up(word) or (guess(word),))


def in_senses(word: str, senses: list[Sense]) -> Spoken:
    forms = tuple(dict.fromkeys(form for sense in senses for form in sense.forms))
    return Spoken(word, forms, in_doubt=len(forms) > len(senses[0].forms))


def spelled(letters: str) -> Reading:
    """Letter by letter, with the main stress on the last."""
    reading = phrases([" ".join(f"{letter}." for letter in letters)])[0]
    lighter = (
        part._replace(forms=tuple(form.replace("1", "2") for form in part.forms))
        for part in reading[:-1]
    )
    return (*lighter, reading[-1])


def with_s(reading: Reading) -> Reading:
    """The plural or possessive."""
    forms = tuple(map(with_s_ending, reading[-1].forms))
    return (*reading[:-1], reading[-1]._replace(forms=forms, may_weaken=False))


def as_guesses(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    return tuple(tuple(part._replace(guessed=True) for part in each) for each in readings)


def as_doubtful(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    return tuple(tuple(part._replace(in_doubt=True) for part in each) for each in readings)
