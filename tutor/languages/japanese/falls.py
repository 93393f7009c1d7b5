"""Which falls pass in an accent phrase, and whether we are sure enough to fault another."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.languages.japanese.mending import kana_noun_falls
from tutor.languages.japanese.phrase_clues import listed_falls
from tutor.languages.japanese.segments import TextSegment

# These were chosen on a part of the training sentences: see docs/japanese-text.md.
_PASSING = 0.015
"""The least chance of a fall that passes."""
_SURE = 0.85
"""The least chance of the taught fall, for a learner to be faulted."""
_DOUBTFUL = 0.7
"""The chance of the taught fall under which it is shown as doubtful."""
_TWO_FALLS = 1.15
"""The expected number of falls at which a phrase may well be two."""


class PhraseFalls(NamedTuple):
    accents: list[tuple[int, ...]]
    """Of each word, the taught one first."""
    certain: bool
    in_doubt: bool


def phrase_falls(words: Sequence[TextSegment]) -> PhraseFalls:
    if any(word.accents_given for word in words):
        given = [word.accents if word.accents_given else (0,) for word in words]
        fallen = [any(each[0] for each in given[:at]) for at in range(len(words))]
        kept = [(0,) if after else word.accents for word, after in zip(words, fallen, strict=True)]
        return PhraseFalls(kept, certain=False, in_doubt=False)
    if any(len(word.chances) != len(word.reading.said) or word.guessed for word in words):
        return PhraseFalls([word.accents for word in words], certain=False, in_doubt=True)
    expected = sum(sum(word.chances) for word in words)
    # No fall sounds like one after the last mora.
    level = max(0.0, 1 - expected) + words[-1].chances[-1]
    taught = next((word.chances[word.accents[0] - 1] for word in words if word.accents[0]), level)
    if words[-1].accents[0] == len(words[-1].chances):
        taught = level
    last = words[-1]
    hidden = last.reading.said[-1] == "ス" and 0 < last.accents[0] == len(last.chances) - 1
    listed = _listed(words[0])
    accents = []
    for word in words:
        falls = [word.accents[0]]
        falls += [mora for mora, chance in enumerate(word.chances, start=1) if chance >= _PASSING]
        falls += [0] * (level >= _PASSING or hidden)
        if word is words[0]:
            falls += listed
        elif 0 in listed and words[0].accents[0]:
            falls.append(min(word.morphemes[0].accent or 0, len(word.chances)))
        accents.append(tuple(dict.fromkeys(falls)))
    if fall := _lost_fall(words[0], listed):
        taught_first = [(fall,), *[(0,)] * len(words[1:])]
        accents = [tuple(dict.fromkeys(a + b)) for a, b in zip(taught_first, accents, strict=True)]
        return PhraseFalls(accents, certain=False, in_doubt=False)
    open_question = expected >= _TWO_FALLS or any(word.in_doubt for word in words)
    certain = taught >= _SURE and not open_question
    return PhraseFalls(accents, certain, in_doubt=taught < _DOUBTFUL)


def _lost_fall(word: TextSegment, listed: Sequence[int]) -> int:
    """Fluent readers smooth away some falls that every dictionary has. A learner is taught them."""
    fall = word.morphemes[0].fall
    agreed = set(listed) == {fall} and 0 < fall < len(word.chances)
    return fall if agreed and not word.accents[0] else 0


def _listed(word: TextSegment) -> list[int]:
    """The dictionaries' accents for a word that stands as it does in them."""
    [morpheme, *rest] = word.morphemes
    if rest or morpheme.form not in ("*", "基本形") or morpheme.has("助詞", "助動詞", "非自立"):
        return []
    falls = [fall for each in kana_noun_falls(morpheme) for fall in each] or listed_falls(morpheme)
    return [fall for fall in falls if fall <= len(word.chances)]
