"""Users' readings and accents in place of the dictionary's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.core.errors import InputError
from tutor.core.prompt import Correction
from tutor.languages.japanese.dictionary import homographs
from tutor.languages.japanese.kana import KANA, TRAILING, Morae, split_morae
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, align, read_kana
from tutor.languages.japanese.segments import Segment, join, morpheme_reading, segment
from tutor.languages.japanese.spelling import plain_text


def typed_morae(reading: str) -> Morae:
    """The morae of a reading that a user typed. Spaces and punctuation in it are ignored."""
    plain = plain_text(reading).text
    if stray := next((letter for letter in KANA.sub("", plain) if letter.isalnum()), None):
        raise InputError(f"Write the reading in hiragana or katakana: “{stray}” is neither.")
    morae = split_morae(plain)
    if not morae:
        raise InputError("The reading has no kana in it.")
    if morae[0] == LONG:
        raise InputError("A reading cannot begin with ー.")
    return morae


def corrected_segments(text: str, corrections: Sequence[Correction]) -> list[Segment]:
    """The words of a text, where each corrected stretch is one word."""
    words = segment(text, [edge for correction in corrections for edge in correction.span])
    for correction in corrections:
        start, end = correction.span
        inside = [i for i, word in enumerate(words) if word.span[0] < end and start < word.span[1]]
        if not inside:
            raise InputError(f"There is no word to correct in “{text[start:end]}”.")
        stretch = slice(inside[0], inside[-1] + 1)
        words[stretch] = [_correct(join(words[stretch]), correction)]
    return words


def _correct(word: Segment, correction: Correction) -> Segment:
    if correction.reading.strip():
        word = _reread(word, typed_morae(correction.reading))
    if not correction.accents:
        return word
    length = len(word.reading.said)
    if length and not all(0 <= accent <= length for accent in correction.accents):
        raise InputError(
            f"The accent of {''.join(word.reading.said)} must be a number from 0 to {length}."
        )
    return replace(word, accents=tuple(correction.accents), accents_given=True)


def _reread(word: Segment, morae: Morae) -> Segment:
    reading = read_kana(morae, word.reading)
    word = replace(word, guessed=False, reading_given=True)
    if reading.said == word.reading.said:
        return word
    for entry in homographs(word.written):
        listed = morpheme_reading(entry)
        if read_kana(morae, listed).said == listed.said:
            return replace(word, morphemes=(entry,), reading=listed, accents=(entry.accent,))
    # No entry vouches for this reading, so the old accent is only a guess at the new one.
    return replace(
        word,
        morphemes=tuple(replace(morpheme, known=False) for morpheme in word.morphemes),
        reading=reading,
        accents=(min(word.accents[0], len(morae)),),
    )


def share_out(text: str, reading: str) -> tuple[Correction, ...]:
    """A reading of the whole text as one correction a word, as far as the two line up."""
    morae, words = typed_morae(reading), segment(text)
    if not words:
        return ()
    guide = sum((word.reading for word in words), Reading())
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
