"""Text as the words that are said, in the recogniser's phones."""

from tutor.languages import LANGUAGES, RECOGNISED_LANGUAGE
from tutor.languages.language import LexiconWord

__all__ = ["LexiconWord", "readable_part", "said_words"]


def said_words(sentence: str) -> list[LexiconWord]:
    return LANGUAGES[RECOGNISED_LANGUAGE].said_words(sentence)


def readable_part(sentence: str) -> str:
    return LANGUAGES[RECOGNISED_LANGUAGE].readable_part(sentence)
