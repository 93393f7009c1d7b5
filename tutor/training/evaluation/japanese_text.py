"""Japanese readings and accents against people's labels, on the fifth of JSUT that is held out."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from tutor.core.prompt import Word
from tutor.engine import Engine
from tutor.languages import make_prompt
from tutor.languages.japanese.kana import Morae
from tutor.languages.japanese.reading import align, skeleton
from tutor.training.data.read_texts import TEST_FOLD, LabelledSentence, read_jsut
from tutor.training.evaluation.figures import Figure, share

_DATA = "JSUT, held out"


class TaughtPhrase(NamedTuple):
    right: bool
    passes: bool
    certain: bool
    in_doubt: bool


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    return text_figures([each for each in read_jsut(corpora) if each.fold == TEST_FOLD])


def text_figures(sentences: Sequence[LabelledSentence]) -> Iterator[Figure]:
    read = [(make_prompt(each.text, language="ja").words, each) for each in sentences]
    words = [word for own, _ in read for word in own]
    labelled = [right for each in read for right in labelled_phrases(*each)]
    by_sentence = [list(taught_phrases(*each)) for each in read]
    taught = [each for phrases in by_sentence for each in phrases]
    checks = {
        "Sentences taught wholly right": [
            skeleton(taught_morae(own)) == skeleton(each.morae) for own, each in read
        ],
        "Sentences whose right reading passes": [passes(own, each.morae) for own, each in read],
        "Words with a second reading that passes": [len(w.pronunciations) > 1 for w in words],
        "Words whose reading is shown as doubtful": [word.reading_in_doubt for word in words],
        "Words marked as guessed": [word.guessed for word in words],
        "Labelled phrases taught with their fall": labelled,
        "Labelled phrases that begin where a taught one does": [
            found for each in read for found in _starts_found(*each)
        ],
        "Phrases whose accent is certain": [each.certain for each in taught],
        "Sentences with a certain phrase": [any(e.certain for e in own) for own in by_sentence],
        "Certain phrases taught right": [each.right for each in taught if each.certain],
        "Certain phrases whose labelled fall passes": [e.passes for e in taught if e.certain],
        "Phrases shown as doubtful": [each.in_doubt for each in taught],
        "Doubtful phrases taught right": [each.right for each in taught if each.in_doubt],
    }
    return (share(check, _DATA, outcomes) for check, outcomes in checks.items())


def taught_morae(words: Sequence[Word]) -> Morae:
    return tuple(unit.label for word in words for unit in word.pronunciations[0])


def passes(words: Sequence[Word], morae: Morae) -> bool:
    """Whether some choice among the words' readings gives these morae, however they are spelt."""
    truth, reached = skeleton(morae), {0}
    for word in words:
        ways = [tuple(unit.label for unit in units) for units in word.pronunciations]
        reached = {
            at + len(way)
            for at in reached
            for way in ways
            if skeleton(morae[:at] + way) == truth[: at + len(way)]
        }
    return len(truth) in reached


def _falls(words: Sequence[Word], places: Sequence[int | None]) -> Iterator[list[int | None]]:
    """Each word's falls as morae of the labelled sentence; -1 for none."""
    start = 0
    for word in words:
        yield [places[start + fall - 1] if fall else -1 for fall in word.accents]
        start += len(word.pronunciations[0])


def labelled_phrases(words: Sequence[Word], sentence: LabelledSentence) -> Iterator[bool]:
    """Misread phrases count too. A fall after a phrase's last mora is the same as none."""
    places = align(taught_morae(words), sentence.morae)
    taught = {falls[0] for falls in _falls(words, places)}
    for start, end in pairwise((*sentence.starts, len(sentence.morae))):
        yield all((mora in taught) == (mora in sentence.falls) for mora in range(start, end - 1))


def _starts_found(words: Sequence[Word], sentence: LabelledSentence) -> Iterator[bool]:
    places, starts, start = align(taught_morae(words), sentence.morae), set(), 0
    for _, phrase in groupby(words, key=lambda word: word.phrase):
        starts.add(places[start])
        start += len(taught_morae(list(phrase)))
    return (each in starts for each in sentence.starts)


def taught_phrases(words: Sequence[Word], sentence: LabelledSentence) -> Iterator[TaughtPhrase]:
    """Each of our phrases against the labelled falls inside it."""
    places, start = align(taught_morae(words), sentence.morae), 0
    for _, members in groupby(words, key=lambda word: word.phrase):
        phrase = list(members)
        own = places[start : start + len(taught_morae(phrase))]
        start += len(own)
        falls = list(_falls(phrase, own))
        truth = sentence.falls.intersection(own[:-1])
        level = all(-1 in each for each in falls) or own[-1] in falls[-1]
        yield TaughtPhrase(
            right={each[0] for each in falls} - {-1, own[-1]} == truth,
            passes=all(any(mora in each for each in falls) for mora in truth) if truth else level,
            certain=all(word.accents_certain for word in phrase),
            in_doubt=any(word.accent_in_doubt for word in phrase),
        )
