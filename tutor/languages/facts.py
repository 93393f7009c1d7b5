"""The languages that can be learnt, and what is known of each without loading it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.core.errors import Message


@dataclass(frozen=True, slots=True, kw_only=True)
class LanguageFacts:
    name: Message
    package: str
    """Its package in `languages`, whose `text` module has LANGUAGE, and its module in `voice`."""
    other_names: tuple[str, ...] = ()
    """What else a table of recordings may call it."""
    voice_is_downloaded: bool = False
    rated_by_teachers: bool = False
    """Whether the shipped overall score was fitted to, and tested on, teachers' ratings."""


LANGUAGE_FACTS: Mapping[str, LanguageFacts] = {
    "en": LanguageFacts(
        name=Message("English"),
        package="english",
        other_names=("英語",),
        voice_is_downloaded=True,
        rated_by_teachers=True,
    ),
    "ja": LanguageFacts(
        name=Message("Japanese"),
        package="japanese",
        other_names=("日本語",),
    ),
}
DEFAULT_LANGUAGE = "en"
"""Of a text that leaves its language open, where no learner is known."""
JAPANESE_LETTERS = "々〆〇ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ㐀-䶿一-鿿\uf900-\ufaff\U00020000-\U0003134f"
"""Kana and kanji, as the inside of a pattern's character class."""
RECOGNISED_LANGUAGE = "en"
"""The one whose words the transcriber and the word recogniser know."""
