"""The results of a talk's sentences, as one result with times in the whole recording."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import TypeVar

from tutor.core.assessment import (
    Assessment,
    Beat,
    Insertion,
    PairCheck,
    Pause,
    Scores,
    Sentence,
    UnitResult,
    WordResult,
    band_of,
)
from tutor.core.units import Seconds
from tutor.engine.talk.judging import SentenceTake, Verdict
from tutor.engine.talk.script import ScriptLine
from tutor.engine.verdicts.assembly import omitted

Timed = TypeVar("Timed", Beat, Insertion, Pause, UnitResult, WordResult)

# These answer for the whole text; the other scores rate what was said.
_OF_ALL_WORDS = ("overall", "completeness")


@dataclass(slots=True)
class Ledger:
    """Takes the lines in the script's order."""

    transcribed: bool
    sentences: list[Sentence] = field(default_factory=list)
    words: list[WordResult] = field(default_factory=list)
    phrases: list[int] = field(default_factory=list)
    """Each word's `Word.phrase`."""
    insertions: list[Insertion] = field(default_factory=list)
    pauses: list[Pause] = field(default_factory=list)
    pairs: list[PairCheck] = field(default_factory=list)
    takes: list[SentenceTake] = field(default_factory=list)
    """Those that were scored."""

    def add(self, line: ScriptLine, verdict: Verdict | None) -> None:
        first = len(self.words)
        takes = (
            verdict.takes if verdict else (SentenceTake(0, line.words, Assessment(status="error")),)
        )
        for take in takes:
            self._add_take(take)
        sentence = Sentence(line.span, (first, len(self.words)), "skipped")
        if verdict and verdict.scored:
            said = self.words[first:]
            sentence = replace(
                sentence,
                status="scored",
                start=min(word.start for word in said if word.start is not None),
                end=max(word.end for word in said if word.end is not None),
                scores=merged_scores([take.result for take in takes], len(said)),
            )
        elif verdict and verdict.unusable:
            sentence = replace(sentence, status="unusable_audio")
        self.sentences.append(sentence)

    def scores(self) -> Scores:
        return merged_scores([take.result for take in self.takes], len(self.words))

    def measures(self) -> dict[str, float]:
        results = [take.result for take in self.takes]
        return _means([each.measures for each in results], [*map(_words_said, results)])

    def _add_take(self, take: SentenceTake) -> None:
        result, first, offset = take.result, len(self.words), take.offset
        if result.scores:
            self.takes.append(take)
            self.words += (_moved_word(word, offset) for word in result.words)
        elif take.unusable or self.transcribed:
            return
        else:
            self.words += map(omitted, take.words)
        self.phrases += (word.phrase for word in take.words)
        self.pauses += (_moved(pause, offset) for pause in result.pauses)
        self.pairs += (replace(pair, word=first + pair.word) for pair in result.pairs)
        for each in result.insertions:
            word = None if each.word is None else first + each.word
            self.insertions.append(replace(_moved(each, offset), word=word))


def merged_scores(results: Sequence[Assessment], words: int) -> Scores:
    """Weighted by words. Of the `words` in all, those in no result count as omitted."""
    scored = [result for result in results if result.scores]
    rows = [
        {each.name: getattr(result.scores, each.name) for each in fields(Scores)}
        for result in scored
    ]
    means = _means(rows, [*map(_words_said, scored)])
    for name in _OF_ALL_WORDS:
        total = sum(row[name] * len(result.words) for row, result in zip(rows, scored, strict=True))
        means[name] = total / words
    means["band"] = band_of(means["overall"])
    return Scores(**(rows[0] | means))


def _means(rows: Sequence[Mapping[str, float | None]], weights: Sequence[int]) -> dict[str, float]:
    totals: dict[str, tuple[float, int]] = {}
    for row, weight in zip(rows, weights, strict=True):
        for name, value in row.items():
            if value is not None:
                total, count = totals.get(name, (0.0, 0))
                totals[name] = total + value * weight, count + weight
    return {name: total / count for name, (total, count) in totals.items()}


def _words_said(result: Assessment) -> int:
    return sum(word.error != "omitted" for word in result.words)


def _moved(item: Timed, offset: Seconds) -> Timed:
    if item.start is None or item.end is None:
        return item
    return replace(item, start=round(item.start + offset, 3), end=round(item.end + offset, 3))


def _moved_word(word: WordResult, offset: Seconds) -> WordResult:
    return replace(
        _moved(word, offset),
        units=tuple(_moved(unit, offset) for unit in word.units),
        beats=tuple(_moved(beat, offset) for beat in word.beats),
    )
