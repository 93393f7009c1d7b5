"""Japanese text to words, morae and accents."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, Pronunciation, Word
from tutor.languages.japanese.corrections import corrected_segments, share_out
from tutor.languages.japanese.furigana import furigana
from tutor.languages.japanese.headword import listed_accents
from tutor.languages.japanese.kana import Morae, romaji
from tutor.languages.japanese.morae import DOUBLE, LONG, PHONOLOGY
from tutor.languages.japanese.segments import TextSegment
from tutor.languages.japanese.variants import other_readings
from tutor.languages.language import Language

# A full stop inside quotation marks does not end the sentence around them.
_SENTENCE = re.compile(
    r"(?:「[^「」\n]*」|『[^『』\n]*』|[^。｡！？!?\n])+[。｡！？!?]*[」』）)”]*",
)
_SPEECH_AFTER_SPEECH = re.compile(r"(?<=[。！？!?]」)(?![とっ])|(?<=」)(?=「)")
_LENGTH_MARKS = {LONG: "long vowel", DOUBLE: "double consonant"}


class Japanese(Language):
    code = "ja"
    phonology = PHONOLOGY
    beat_name = "mora"
    labels_are_code = False

    def words(self, text: str, corrections: Sequence[Correction] = ()) -> tuple[Word, ...]:
        segments = corrected_segments(text, corrections)
        for each in segments:
            if not each.reading.said:
                unread = text[slice(*each.span)][:20]
                raise InputError("“{0}” cannot be read as Japanese. Write it in kana.", unread)
        if all(mora == DOUBLE for each in segments for mora in each.reading.said):
            return ()
        words = tuple(_words(text, segments))
        if len(words) == 1 and not words[0].accents_certain:
            return (_with_listed_accents(text, segments[0], words[0]),)
        return words

    def whole_reading(self, text: str, reading: str) -> tuple[Correction, ...]:
        return share_out(text, reading)

    def annotate(self, word: Word, *, romanise: bool = False) -> tuple[tuple[str, str], ...]:
        if romanise:
            return ((word.text, romaji([unit.label for unit in word.pronunciations[0]])),)
        return furigana(word)

    def transcribe(self, label: str) -> str:
        return _LENGTH_MARKS.get(label) or romaji([label])

    def sentences(self, text: str) -> list[str]:
        found = _SENTENCE.findall(_SPEECH_AFTER_SPEECH.sub("\n", text))
        return [each.strip() for each in found if any(letter.isalnum() for letter in each)]


LANGUAGE = Japanese()


def _words(text: str, segments: Sequence[TextSegment]) -> Iterator[Word]:
    phrase, fallen = -1, False
    for index, word in enumerate(segments):
        # A phrase falls once, so a fall that a user asks for after another one begins a new phrase.
        if word.opens_phrase or (fallen and word.accents_given and word.accents[0]):
            phrase, fallen = phrase + 1, False
        before = () if word.after_pause else segments[index - 1].reading.said
        following = [each for each in segments[index + 1 : index + 2] if not each.after_pause]
        after = following[0].reading.said[:1] if following else ()
        readings = dict.fromkeys(_readings(word, following[0].written if following else ""))
        yield Word(
            text=text[slice(*word.span)],
            span=word.span,
            pronunciations=tuple(_pronounce(before, morae, after) for morae in readings),
            reading="".join(word.reading.said),
            guessed=word.guessed,
            accents=(0,) if fallen and not word.accents_given else word.accents,
            accents_certain=word.accents_given,
            phrase=phrase,
        )
        fallen = fallen or word.accents[0] > 0


def _with_listed_accents(text: str, segment: TextSegment, word: Word) -> Word:
    accents = listed_accents(text, segment)
    if not accents:
        return word
    # The accents are those of the first reading: ニッポン does not fall where ニホン does.
    return replace(word, accents=accents, accents_certain=len(word.pronunciations) == 1)


def _readings(word: TextSegment, following: str) -> Iterator[Morae]:
    yield word.reading.said
    yield from word.others
    # A user who gives the reading has chosen among the others, but を has one spelling only.
    if not word.reading_given or word.written == "を":
        yield from other_readings(word.written, following, word.reading.said)


def _pronounce(before: Morae, morae: Morae, after: Morae) -> Pronunciation:
    """Devoicing and the merging of vowels reach across words."""
    units = PHONOLOGY.pronounce(before + morae + after)[len(before) : len(before) + len(morae)]
    return tuple(replace(unit, beat=beat) for beat, unit in enumerate(units))
