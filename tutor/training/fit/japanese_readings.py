"""The model that chooses among the readings of Japanese kanji."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from tutor.languages.japanese import choice
from tutor.languages.japanese.dictionary import Morpheme
from tutor.languages.japanese.homographs import parse
from tutor.languages.japanese.kana import KANJI, Morae, split_morae
from tutor.languages.japanese.reading import skeleton
from tutor.languages.japanese.rivals import evidence, find_rivals, said_of
from tutor.languages.japanese.spelling import plain_text
from tutor.training.data.read_texts import (
    TEST_FOLD,
    homograph_phrases,
    other_read_texts,
    read_jsut,
)

_STRENGTH = 0.5
"""The inverse of the L2 penalty."""
_GENERAL_SCALE = 0.3
"""The general clues are many and overlap, so each is held back more than a word's own."""
_PHRASE_WEIGHT = 3.0
_LEAST_WEIGHT = 0.02


class RivalCase(NamedTuple):
    facts: dict[str, float]
    right: bool
    weight: float = 1.0


def sentence_cases(text: str, morae: Morae) -> Iterator[RivalCase]:
    """A rival is right if it stands in the known reading and brings the parser's closer to it."""
    plain, truth = plain_text(text), skeleton(morae)
    morphemes = parse(plain)
    errors = Levenshtein.distance(skeleton(said_of(morphemes)), truth)
    for rival in find_rivals(plain, morphemes):
        before, own = said_of(morphemes[: rival.start]), said_of(rival.morphemes)
        changed = skeleton(before + own + said_of(morphemes[rival.end :]))
        stretch = changed[max(0, len(before) - 1) : len(before) + len(own) + 1]
        closer = Levenshtein.distance(changed, truth) < errors
        yield RivalCase(evidence(morphemes, rival), closer and "".join(stretch) in "".join(truth))


def _said_between(text: str, morphemes: Sequence[Morpheme], start: int, end: int) -> Morae:
    """The parser's reading of what stands beside a homograph, which it may have cut into."""
    said: Morae = ()
    for each in morphemes:
        part = text[max(start, each.span[0]) : min(end, each.span[1])]
        if start <= each.span[0] and each.span[1] <= end:
            said += each.said
        elif KANJI.search(part):
            return said_of(parse(plain_text(text, start, end)))
        else:
            said += split_morae(part)
    return said


def phrase_cases() -> Iterator[RivalCase]:
    for text, (start, end), morae in homograph_phrases():
        morphemes = parse(plain_text(text))
        before = _said_between(text, morphemes, 0, start)
        after = _said_between(text, morphemes, end, len(text))
        for case in sentence_cases(text, before + morae + after):
            yield case._replace(weight=_PHRASE_WEIGHT)


def fit_weights(cases: Sequence[RivalCase]) -> dict[str, float]:
    def scale(fact: str) -> float:
        return 1.0 if KANJI.match(fact) or fact[0] > "z" else _GENERAL_SCALE

    # A clue that was seen once, beside a reading that was wrong anyway, teaches nothing.
    counts = Counter(fact for case in cases for fact in case.facts)
    useful = {fact for case in cases if case.right or case.weight > 1 for fact in case.facts}
    scales = {fact: scale(fact) for fact, n in counts.items() if n > 2 or fact in useful}
    columns = DictVectorizer(sort=False)
    table = columns.fit_transform(
        {fact: sign * scales[fact] for fact, sign in case.facts.items() if fact in scales}
        for case in cases
    )
    model = LogisticRegression(C=_STRENGTH, max_iter=300).fit(
        table, [case.right for case in cases], [case.weight for case in cases]
    )
    weights = zip(columns.feature_names_, model.coef_[0], strict=True)
    return {choice.BIAS: float(model.intercept_[0])} | {
        fact: round(weight * scales[fact], 3)
        for fact, weight in weights
        if abs(weight) >= _LEAST_WEIGHT
    }


def write_weights(weights: dict[str, float], models: Path) -> None:
    path = models / choice.FILE
    path.parent.mkdir(parents=True, exist_ok=True)
    keys, first = np.unique(choice.clue_keys(weights), return_index=True)
    np.savez_compressed(path, keys=keys, weights=np.array([*weights.values()], np.float16)[first])


def _cases(texts: Iterable[tuple[str, Morae]]) -> list[RivalCase]:
    return [case for text, morae in texts for case in sentence_cases(text, morae)]


def fit_japanese_readings(corpora: Path, models: Path) -> None:
    jsut = [(each.text, each.morae) for each in read_jsut(corpora) if each.fold != TEST_FOLD]
    write_weights(
        fit_weights([*_cases([*jsut, *other_read_texts(corpora)]), *phrase_cases()]), models
    )
