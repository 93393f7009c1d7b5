"""Users' readings and accents in place of the dictionary's."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.core.errors import InputError
from tutor.core.prompt import Correction
from tutor.languages.japanese.headword import read_words
from tutor.languages.japanese.kana import KANA, TRAILING, Morae, split_morae
from tutor.languages.japanese.lexicon import matching_entries
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import align, read_kana
from tutor.languages.japanese.romaji import LATIN_WORD, romaji_kana
from tutor.languages.japanese.segments import TextSegment, join
from tutor.languages.japanese.spelling import plain_text


def typed_morae(reading: str) -> Morae:
    """The morae of a reading that a user typed. Spaces and punctuation in it are ignored."""
    plain = LATIN_WORD.sub(_as_kana, unicodedata.normalize("NFC", reading))
    plain = plain_text(plain).text
    if stray := next((letter for letter in KANA.sub("", plain) if letter.isalnum()), None):
        raise InputError("Write the reading in kana or romaji: “{0}” is neither.", stray)
    morae = split_morae(plain)
    if not morae:
        raise InputError("The reading has no kana in it.")
    if morae[0] == LONG or reading.lstrip().startswith(LONG):
        raise InputError("A reading cannot begin with ー.")
    return morae


def _as_kana(word: re.Match[str]) -> str:
    if not (kana := romaji_kana(word[0])):
        raise InputError("Write the reading in kana or romaji: “{0}” is neither.", word[0][:20])
    return kana


def corrected_segments(text: str, corrections: Sequence[Correction]) -> list[TextSegment]:
    """The words of a text, where each corrected stretch is one word."""
    spans = sorted(correction.span for correction in corrections)
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    if edges != sorted(edges):
        raise InputError("The corrections overlap, or lie outside the text.")
    words = read_words(text, edges[1:-1])
    for correction in corrections:
        start, end = correction.span
        inside = [i for i, word in enumerate(words) if word.span[0] < end and start < word.span[1]]
        if not inside:
            raise InputError("There is no word to correct in “{0}”.", text[start:end])
        stretch = slice(inside[0], inside[-1] + 1)
        words[stretch] = [_correct(join(words[stretch]), correction)]
    return words


def _correct(word: TextSegment, correction: Correction) -> TextSegment:
    if correction.reading.strip():
        word = _reread(word, typed_morae(correction.reading))
    if not correction.accents:
        return word
    length = len(word.reading.said)
    if length and not all(0 <= accent <= length for accent in correction.accents):
        raise InputError(
            "The accent of {0} must be a number from 0 to {1}.", "".join(word.reading.said), length
        )
    return replace(word, accents=tuple(correction.accents), accents_given=True)


def _reread(word: TextSegment, morae: Morae) -> TextSegment:
    reading = read_kana(morae, word.reading)
    word = replace(word, guessed=False, others=(), in_doubt=False, reading_given=True)
    if reading.said == word.reading.said:
        return word
    fall = min(word.accents[0], len(morae))
    if listed := matching_entries(word.written, morae):
        reading, fall = listed[0].reading, min(listed[0].accents[0], len(morae))
    return replace(word, reading=reading, accents=(fall,), chances=())


def share_out(text: str, reading: str) -> tuple[Correction, ...]:
    """A reading of the whole text as one correction a word, as far as the two line up."""
    morae, words = typed_morae(reading), read_words(text)
    if not words:
        return ()
    whole = join(words)
    guide = whole.reading
    if matching_entries(whole.written, morae) and read_kana(morae, guide).said != guide.said:
        return (Correction(whole.span, "".join(morae)),)
    places = align(morae, guide.spelt)
    typed_at = {place: index for index, place in enumerate(places) if place is not None}

    def anchored(place: int) -> bool:
        index = typed_at.get(place)
        return index is not None and morae[index] in (guide.spelt[place], guide.said[place])

    corrections, start, taken, place = [], words[0].span[0], 0, 0
    for word, following in pairwise(words):
        place += len(word.reading.said)
        if following.reading.said and anchored(place):
            cut = typed_at[place]
        elif anchored(place - 1):
            cut = typed_at[place - 1] + 1
        else:
            continue
        while cut < len(morae) and morae[cut] in TRAILING and not following.after_pause:
            cut += 1
        if taken < cut < len(morae) and morae[cut] != LONG:
            corrections.append(Correction((start, word.span[1]), "".join(morae[taken:cut])))
            start, taken = following.span[0], cut
    return (*corrections, Correction((start, words[-1].span[1]), "".join(morae[taken:])))
