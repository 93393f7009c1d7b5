"""English text to words."""

import re
from collections.abc import Iterator, Sequence

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, PersonalReading, Prompt, Unit, Word
from tutor.languages.english import lexicon
from tutor.languages.english.arpabet import (
    IPA,
    checked,
    stressed_like,
    to_ipa,
    usual_phones,
    with_s_ending,
    written,
)
from tutor.languages.english.context import read_tokens
from tutor.languages.english.homographs import homographs
from tutor.languages.english.phones import PHONOLOGY
from tutor.languages.english.pronunciations import neighbours, pronunciations
from tutor.languages.english.sentences import split_sentences
from tutor.languages.english.spoken import Reading, Spoken
from tutor.languages.english.tokens import Token, plain_spelling, tokenise
from tutor.languages.language import Language, LexiconWord


class English(Language):
    code = "en"
    phonology = PHONOLOGY
    beat_name = "syllable"
    labels_are_code = True

    def words(self, text: str, corrections: Sequence[Correction] = ()) -> tuple[Word, ...]:
        tokens = tokenise(text)
        readings = list(read_tokens(tokens))
        for correction in corrections:
            index = _corrected_token(tokens, correction)
            readings[index] = (_corrected(tokens[index], readings[index][0], correction),)
        words = []
        for index, (token, choices) in enumerate(zip(tokens, readings, strict=True)):
            # The last token always ends a phrase, so index -1 serves for the first.
            before = None if tokens[index - 1].ends_phrase else readings[index - 1][0][-1]
            after = None if token.ends_phrase else readings[index + 1][0][0]
            passing = pronunciations(choices, neighbours(before, after))
            word = Word(
                text[slice(*token.span)],
                token.span,
                passing,
                written(passing[0]),
                guessed=any(part.guessed for part in choices[0]),
                reading_in_doubt=any(part.in_doubt for part in choices[0]),
            )
            words.append(word)
        return tuple(words)

    def whole_reading(self, text: str, reading: str) -> tuple[Correction, ...]:
        """`reading` is ARPAbet, with | or a comma between words."""
        tokens, groups = tokenise(text), re.split("[|,]", reading)
        if len(groups) != len(tokens):
            raise InputError(
                "The text has {0} word(s) and the reading {1}: write it in ARPAbet with | "
                "between words, as in G UH1 D | D EY1.",
                len(tokens),
                len(groups),
            )
        return tuple(
            Correction(token.span, " ".join(checked(group.split(), token.plain)))
            for token, group in zip(tokens, groups, strict=True)
        )

    def passing_readings(self, word: Word) -> list[str]:
        return list(dict.fromkeys(map(written, word.pronunciations)))

    def passes(self, word: Word, reading: str) -> bool:
        def pattern(unit: Unit) -> str:
            stress = "1" if unit.stress == 1 else "[02]?"
            return f"(?:(?:{'|'.join(unit.sounds)}){stress} ){'?' * unit.optional}"

        forms = ("".join(map(pattern, units)) for units in word.pronunciations)
        return any(re.fullmatch(form, f"{reading} ") for form in forms)

    def respell(self, word: Word, *, romanise: bool = False) -> str:
        from tutor.languages.english.respelling import respelled

        return respelled(word.reading.split())

    def typed_reading(self, typed: str, word: Word) -> str:
        from tutor.languages.english.respelling import typed_phones

        now = word.reading.split()
        return " ".join(stressed_like(typed_phones(typed, word.text, now), now))

    def holds_everywhere(self, word: Word) -> bool:
        spelling = plain_spelling(word.text)
        return spelling not in homographs() and spelling not in ("a", "i", "the", "dr", "st")

    def occurrences(
        self, prompt: Prompt, entries: Sequence[PersonalReading]
    ) -> Iterator[Correction]:
        """In any case of letters, and with 's too. An entry in capitals, as IT, needs them."""
        readings = {plain_spelling(entry.written): entry for entry in entries}
        for word in prompt.words:
            spelling = plain_spelling(word.text)
            if entry := readings.get(spelling):
                if word.text.isupper() or not entry.written.isupper():
                    yield Correction(word.span, entry.reading)
            elif entry := readings.get(spelling.removesuffix("'s")):
                yield Correction(word.span, with_s_ending(entry.reading))

    def annotate(self, word: Word, *, romanise: bool = False) -> tuple[tuple[str, str], ...]:
        return ((word.text, to_ipa(word.pronunciations[0])),)

    def transcribe(self, label: str) -> str:
        return IPA.get(label, label)

    def sentences(self, text: str) -> list[str]:
        return split_sentences(text)

    def said_words(self, sentence: str) -> list[LexiconWord]:
        return lexicon.said_words(sentence)

    def readable_part(self, sentence: str) -> str:
        return lexicon.readable_part(sentence)


LANGUAGE = English()


def _corrected_token(tokens: Sequence[Token], correction: Correction) -> int:
    for index, token in enumerate(tokens):
        if token.span == tuple(correction.span):
            return index
    raise InputError("The reading {0!r} belongs to no word of this text.", correction.reading[:40])


def _corrected(token: Token, usual: Reading, correction: Correction) -> Reading:
    model = [phone for part in usual for phone in usual_phones(part.forms[0])]
    phones = stressed_like(checked(correction.reading.split(), token.plain), model)
    return (Spoken(token.plain.lower(), (" ".join(phones),), may_weaken=False),)
