"""Japanese text to words, morae and accents."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, PersonalReading, Prompt, Pronunciation, Word
from tutor.languages.japanese.corrections import corrected_segments, share_out, typed_morae
from tutor.languages.japanese.falls import phrase_falls
from tutor.languages.japanese.furigana import furigana
from tutor.languages.japanese.headword import listed_accents
from tutor.languages.japanese.kana import KANA, Morae, romaji, split_morae
from tutor.languages.japanese.lexicon import COMMON, homophones, is_read, lexemes
from tutor.languages.japanese.morae import DOUBLE, LONG, PHONOLOGY
from tutor.languages.japanese.reading import Reading, read_kana
from tutor.languages.japanese.romaji import LATIN_WORD
from tutor.languages.japanese.segments import TextSegment, segment, spoken_morphemes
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
        if len(words) == 1 and not segments[0].accents_given:
            return (_alone(text, segments[0], words[0]),)
        return words

    def whole_reading(self, text: str, reading: str) -> tuple[Correction, ...]:
        return share_out(text, reading)

    def annotate(self, word: Word, *, romanise: bool = False) -> tuple[tuple[str, str], ...]:
        # Over what was typed in romaji, the kana say more than the romaji again.
        if romanise and not word.text.isascii():
            return ((word.text, romaji([unit.label for unit in word.pronunciations[0]])),)
        return furigana(word)

    def romanise(self, text: str) -> str:
        return KANA.sub(lambda run: _romanised(run[0]), text)

    def respell(self, word: Word, *, romanise: bool = False) -> str:
        return romaji(split_morae(word.reading)) if romanise else word.reading

    def typed_reading(self, typed: str, word: Word) -> str:
        morae = typed_morae(typed)
        return "".join(morae) if LATIN_WORD.search(typed) else typed.strip()

    def holds_everywhere(self, word: Word) -> bool:
        """Not where dictionaries have this reading as one of several: 辛い is not always カライ."""
        said = split_morae(word.reading)
        if len(word.text) == 1:
            return False
        if KANA.fullmatch(word.text):
            particle = all(
                each.morpheme.has("助詞", "助動詞") for each in spoken_morphemes(word.text)
            )
            return not particle and len({each.accents for each in homophones(word.text)}) < 2
        usual = [each for each in lexemes(word.text) if each.accents or COMMON in each.marks]
        if len(usual) > 1 and any(is_read(each, said) for each in usual):
            return False
        alone = segment(word.text)
        if any(each.morphemes[0].has("人名") for each in alone):
            return True
        return not any(each.others and said in (each.reading.said, *each.others) for each in alone)

    def occurrences(
        self, prompt: Prompt, entries: Sequence[PersonalReading]
    ) -> Iterator[Correction]:
        """An entry also holds for part of a word, as 東 does in 東さん but not in 東京."""
        present = [entry for entry in entries if entry.written in prompt.text]
        parts = [each.morpheme for each in spoken_morphemes(prompt.text)] if present else []
        ends = {word.span[1] for word in prompt.words}
        ends |= {each.span[0] for each in parts if each.has("接尾", "動詞", "名詞")}
        starts = {word.span[0] for word in prompt.words}
        starts |= {each.span[0] for each in parts if each.has("固有名詞")}
        for entry in present:
            for start in sorted(starts):
                end = start + len(entry.written)
                if end in ends and prompt.text.startswith(entry.written, start):
                    yield Correction((start, end), entry.reading, entry.accents)

    def transcribe(self, label: str) -> str:
        return _LENGTH_MARKS.get(label) or romaji([label])

    def sentences(self, text: str) -> list[str]:
        found = _SENTENCE.findall(_SPEECH_AFTER_SPEECH.sub("\n", text))
        return [each.strip() for each in found if any(letter.isalnum() for letter in each)]


LANGUAGE = Japanese()


def _romanised(kana: str) -> str:
    """Kana alone, as the app shows them: は is ha, and a lone ー or ッ has no letter."""
    morae = read_kana(split_morae(kana), Reading()).said
    return romaji(morae) or _LENGTH_MARKS.get("".join(morae[:1]), kana)


def _phrases(segments: Sequence[TextSegment]) -> list[list[TextSegment]]:
    phrases: list[list[TextSegment]] = []
    for word in segments:
        fallen = [each for each in phrases[-1] if each.accents[0]] if phrases else []
        # A phrase falls once. A later fall begins a new phrase, unless a user's outranks it.
        again = fallen and word.accents[0] and (word.accents_given or not fallen[0].accents_given)
        if word.opens_phrase or again or not phrases:
            phrases.append([])
        phrases[-1].append(word)
    return phrases


def _words(text: str, segments: Sequence[TextSegment]) -> Iterator[Word]:
    index = 0
    for number, phrase in enumerate(_phrases(segments)):
        falls = phrase_falls(phrase)
        ways = [_pronunciations(segments, index + at) for at in range(len(phrase))]
        index += len(phrase)
        # Falls are counted in the taught reading: ニッポン does not fall where ニホン does.
        comparable = all(
            accents == (0,) or len({*map(len, own)}) == 1
            for own, accents in zip(ways, falls.accents, strict=True)
        )
        for word, pronunciations, accents in zip(phrase, ways, falls.accents, strict=True):
            yield Word(
                text=text[slice(*word.span)],
                span=word.span,
                pronunciations=pronunciations,
                reading="".join(word.reading.said),
                guessed=word.guessed,
                accents=accents,
                accents_certain=word.accents_given or (falls.certain and comparable),
                phrase=number,
                reading_in_doubt=word.in_doubt,
                accent_in_doubt=falls.in_doubt,
            )


def _pronunciations(segments: Sequence[TextSegment], index: int) -> tuple[Pronunciation, ...]:
    word = segments[index]
    before = () if word.after_pause else segments[index - 1].reading.said
    following = [each for each in segments[index + 1 : index + 2] if not each.after_pause]
    after = following[0].reading.said[:1] if following else ()
    readings = dict.fromkeys(_readings(word, following[0].written if following else ""))
    return tuple(_pronounce(before, morae, after) for morae in readings)


def _alone(text: str, segment: TextSegment, word: Word) -> Word:
    """A word with no sentence around it is judged by the dictionaries, if they have it."""
    if accents := listed_accents(text, segment):
        certain = len(word.pronunciations) == 1
        return replace(word, accents=accents, accents_certain=certain, accent_in_doubt=False)
    inflected = len(segment.morphemes) > 1 and any(each.form != "*" for each in segment.morphemes)
    return word if inflected else replace(word, accents_certain=False)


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
