"""Latin letters in Japanese text: romaji, and foreign words and names."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from tutor.languages.facts import JAPANESE_LETTERS
from tutor.languages.japanese.kana import (
    KANA,
    Morae,
    hiragana,
    katakana,
    spell_out,
    split_morae,
    vowel_of,
)
from tutor.languages.japanese.lexicon import Lexeme, is_read, soundalikes
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, read_kana
from tutor.languages.japanese.romaji import LATIN_WORD, romaji_kana

_JAPANESE = re.compile(f"[{JAPANESE_LETTERS}]")
_PARTICLES = {"wa": "は", "ha": "は", "o": "を", "wo": "を", "e": "へ", "he": "へ"}
_SAID = {"は": "ワ", "を": "オ", "へ": "エ"}
_PARTICLE_AHEAD = re.compile(r"\s+(?:ga|w?o)\b", re.IGNORECASE)
# What else the same letters spell: kon'ya without its apostrophe, the ti of a loanword.
_RESPELLINGS = (("n+(?=[aiueoy])", "n'"), ("ti", "thi"), ("di", "dhi"), ("wo", "who"))
_LABEL = re.compile(r"[A-Z]-?[0-9]|No\. ?[0-9]|[A-Za-z][a-z-]*[A-Z]")
"""A-1, USA and Wi-Fi spell kana only by chance."""
_FAR_COMMONER = 8
"""Of the lexicon's frequencies: about six times."""
_LONGEST_INITIALS = 4
_LONGEST_WORD = 40
"""Letters. More are no word, and are spelt out."""


class RomajiWord:
    """A typed word, the kana to give the parser for it, and its reading where that is settled."""

    def __init__(self, found: re.Match[str]) -> None:
        self.span = found.span()
        letters, morae = found[0].lower(), split_morae(romaji_kana(found[0]))
        follows = any(map(str.isalnum, found.string[: found.start()]))
        self.reading: Reading | None = None
        self.entry: Lexeme | None = None
        if (
            letters in _PARTICLES
            and follows
            and not _PARTICLE_AHEAD.match(found.string, found.end())
        ):
            self.kana = _PARTICLES[letters]
            self.reading = Reading(split_morae(self.kana), (_SAID[self.kana],))
        elif len(morae) == 1:
            self.kana, self.reading = hiragana(morae[0]), read_kana(morae, Reading())
        elif listed := _listed_word(letters, morae):
            written, entry = listed
            # Two morae are more often an ending than a loanword: desu is not デス.
            loanword = KANA.fullmatch(written) and written == katakana(written) and len(morae) > 2
            self.kana = written if loanword else hiragana("".join(entry.reading.spelt))
            self.reading, self.entry = entry.reading, entry
        else:
            self.kana = hiragana("".join(spell_out(morae)))
            if LONG in morae:
                self.reading = read_kana(morae, Reading())


def _listed_word(letters: str, morae: Morae) -> tuple[str, Lexeme] | None:
    """The commonest word so spelt or a far commoner one whose ō or ū was typed without its bar."""
    respelt = (split_morae(romaji_kana(re.sub(*change, letters))) for change in _RESPELLINGS)
    exact = (
        (written, entry)
        for spelling in filter(None, (morae, *respelt))
        for written, entry in soundalikes(spelling)
        if entry.reading.said == spelling or is_read(entry, spelling)
    )
    found = next(exact, None)
    for written, entry in soundalikes(morae):
        said = entry.reading.said
        held = {vowel_of(said[at - 1]) for at, mora in enumerate(said) if mora == LONG}
        commoner = not found or entry.frequency >= found[1].frequency + _FAR_COMMONER
        if commoner and len(said) > len(morae) > (2 if found else 1) and held <= {"o", "u"}:
            return written, entry
    return found


@lru_cache(maxsize=16)
def romaji_words(typed: str) -> tuple[RomajiWord, ...]:
    """None in a text with kana or kanji, where Latin letters are more likely a foreign word."""
    if _JAPANESE.search(typed):
        return ()
    words = list(LATIN_WORD.finditer(typed))
    shouted = typed.isupper() and sum(len(word[0]) for word in words) > _LONGEST_INITIALS
    return tuple(
        RomajiWord(word)
        for word in words
        if romaji_kana(word[0]) and (shouted or not _LABEL.match(typed, word.start()))
    )


@cache
def _transliterator() -> Any:
    from e2k import C2K

    return C2K(model="turbo")


def foreign_readings(word: str) -> Iterator[Morae]:
    """Guesses for a Latin word that the dictionary lacks, best first. None for initials."""
    initials = word.isupper() and len(word) <= _LONGEST_INITIALS
    if initials or not 1 < len(word) <= _LONGEST_WORD or not re.search("[aiueoy]", word.lower()):
        return
    parts = re.findall("[A-Z]{2,4}(?![a-z])|[A-Z]?[a-z]+|[A-Z]+", word)
    english = split_morae("".join(_transliterator()(part.lower()) for part in parts))
    japanese = split_morae(romaji_kana(word))
    # Mike and Kate spell kana too, but their last letter is silent.
    silent_e = re.fullmatch("[^aiueo]*[aiueo][^aiueo]e", word.lower())
    for morae in (english, japanese) if silent_e else (japanese, english):
        if morae and morae[0] != LONG:
            yield read_kana(morae, Reading()).said
