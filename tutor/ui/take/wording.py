"""A take's result as the words, marks and cards of its view."""

from dataclasses import dataclass, replace
from itertools import groupby

from PySide6.QtCore import QCoreApplication, QObject

from tutor.core.assessment import Accent, Grade, PairCheck, Sentence, UnitResult, WordResult
from tutor.core.units import Seconds
from tutor.lessons import Fault, FaultWording, Tip, remarks_on
from tutor.ui.services.messages import explain, interface_language
from tutor.ui.widgets.word_button import Mark, ShownWord
from tutor.workflows.practice.model_voice import ModelPlace
from tutor.workflows.practice.prompts import Caption
from tutor.workflows.practice.review import Review

Span = tuple[Seconds, Seconds]

# In a longer take the plots need the room, and the pitch plot shows the accents anyway.
_MOST_MORAE_SHOWN = 24
_MARKS: dict[Grade, Mark] = {"good": "good", "close": "doubtful", "wrong": "wrong"}


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing to try first, or whatever else there is to say of a word or between words."""

    title: str
    tips: tuple[Tip, ...]
    """Empty for speech between words."""
    span: Span | None = None
    words: range = range(0)

    @property
    def first(self) -> bool:
        return bool(self.tips) and self.tips[0].first


@dataclass(frozen=True, slots=True)
class PlacedWord:
    """A word of the sentence, or a pause or extra speech, which have no `index`."""

    shown: ShownWord
    span: Span | None
    index: int | None = None


def span_of(timed: Sentence | WordResult | UnitResult) -> Span | None:
    return None if timed.start is None or timed.end is None else (timed.start, timed.end)


def how_sure(fault: Fault) -> str:
    return {
        "sure": QCoreApplication.translate("Wording", "Sure"),
        "likely": QCoreApplication.translate("Wording", "Fairly sure"),
        "possible": QCoreApplication.translate("Wording", "Not sure: listen"),
    }[fault.confidence]


class Wording(QObject):
    def __init__(self, review: Review, *, romanise: bool, first_language: str = "other") -> None:
        super().__init__()
        self.review = review
        self._assessment = review.assessment
        self._romanise = romanise
        self._faults = FaultWording(review.assessment, romanise)
        self.tips = remarks_on(
            review.assessment,
            first_language=first_language,
            interface=interface_language(),
            romanise=romanise,
        )

    def findings(self) -> list[Finding]:
        """What to try first, the rest in the order of the text, and then the extra speech."""
        first = [self._finding([tip]) for tip in self.tips if tip.first]
        rest = sorted((tip for tip in self.tips if not tip.first), key=lambda tip: tip.fault.word)
        told = {each.words for each in first if each.tips[0].fault.kind == "omitted"}
        others = []
        for words, tips in groupby(rest, lambda tip: self._words_of(tip.fault.word)):
            if words not in told:
                others.append(self._finding([*tips][: 1 if len(words) > 1 else None]))
        extra = [
            Finding(self.tr("Extra speech"), (), (each.start, each.end))
            for each in self._assessment.insertions
            if each.word is None
        ]
        return [*first, *others, *extra]

    def confidence(self, fault: Fault) -> str:
        if self._assessment.words[fault.word].guessed:
            return self.tr("Its reading is a guess")
        return how_sure(fault)

    def extra_speech(self) -> str:
        return self.tr("You said something that is not in the text.")

    def pair_check(self, fault: Fault) -> PairCheck | None:
        """The one that flagged this sound."""
        checks = () if fault.kind == "added" else self._assessment.pairs
        here = (each for each in checks if (each.word, each.unit) == (fault.word, fault.unit))
        return next((each for each in here if each.flagged), None)

    def tokens(self) -> list[PlacedWord]:
        """The words, with the extra speech and the pauses between them."""
        asides, tokens = self._asides(), []
        captions = self.review.captions()
        shown = sum(len(caption.morae) for caption in captions) <= _MOST_MORAE_SHOWN
        for index, caption in enumerate(captions):
            span = span_of(self._assessment.words[index])
            while asides and span and asides[0].span and asides[0].span[0] < span[0]:
                tokens.append(asides.pop(0))
            bare = replace(caption, morae=(), romanised_morae=())
            token = self._word_token(index, caption if shown else bare)
            tokens.append(PlacedWord(token, span, index))
        return [*tokens, *asides]

    def sound(self, labels: str) -> str:
        return explain(self._faults.sound(labels))

    def written(self, spelt: str) -> str:
        """A plot's label, in romaji for a learner who has asked for it."""
        return self.review.romanised(spelt) if self._romanise else spelt

    def name(self, place: ModelPlace) -> str:
        word = self._assessment.words[place.word]
        if place.unit is None:
            return word.text
        spelt = self.review.spell_units(word)[place.unit]
        return f"/{spelt}/" if self.review.language.labels_are_code else self.written(spelt)

    def pitch_heard(self, word: WordResult, accent: Accent) -> str:
        if accent.heard is None:
            return self.tr("pitch unclear")
        if not accent.heard:
            return self.tr("no fall")
        mora = explain(self._faults.mora(word, accent.heard))
        return self.tr("fell after {mora}").format(mora=mora)

    def _words_of(self, index: int) -> range:
        """The word, or the whole run of words that was left out with it."""
        words, first, last = self._assessment.words, index, index
        if words[index].error == "omitted":
            while first and words[first - 1].error == "omitted":
                first -= 1
            while last + 1 < len(words) and words[last + 1].error == "omitted":
                last += 1
        return range(first, last + 1)

    def _finding(self, tips: list[Tip]) -> Finding:
        fault, words = tips[0].fault, self._assessment.words
        indices = self._words_of(fault.word)
        first, last = words[indices[0]], words[indices[-1]]
        if fault.key == "pause" and fault.other is not None and len(tips) == 1:
            last = words[fault.other]
        run = self.review.take.text[first.span[0] : last.span[1]] if last is not first else ""
        span = None if first.start is None or last.end is None else (first.start, last.end)
        return Finding(run or first.text, tuple(tips), span, indices)

    def _word_token(self, index: int, caption: Caption) -> ShownWord:
        word = self._assessment.words[index]
        if word.error == "omitted":
            return ShownWord(caption, "omitted", self.tr("missed"), self.tr("Not heard."))
        reasons = (explain(tip.finding) for tip in self.tips if tip.fault.word == index)
        lines = [self.tr("Score {score:.0f}.").format(score=word.score), *reasons]
        if word.accent and not word.accent.flagged:
            heard = self.pitch_heard(word, word.accent)
            lines.append(self.tr("Accent: {heard}.").format(heard=heard))
        return ShownWord(caption, _MARKS[word.grade], f"{word.score:.0f}", " ".join(lines))

    def _asides(self) -> list[PlacedWord]:
        def aside(sign: str, note: str, description: str, span: Span) -> PlacedWord:
            caption = Caption(((sign, ""),), ((sign, ""),), after=" ")
            return PlacedWord(ShownWord(caption, "aside", note, description), span)

        asides = [
            aside("+", self.tr("extra"), self.tr("Extra speech"), (each.start, each.end))
            for each in self._assessment.insertions
            if each.word is None
        ]
        for pause in self._assessment.pauses:
            seconds = pause.end - pause.start
            note = self.tr("{seconds:.1f} s").format(seconds=seconds)
            description = self.tr("A long pause of {seconds:.1f} seconds").format(seconds=seconds)
            asides.append(aside("…", note, description, (pause.start, pause.end)))
        return sorted(asides, key=lambda each: each.span or (0, 0))
