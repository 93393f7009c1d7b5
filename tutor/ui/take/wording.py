"""A take's result in plain words."""

from dataclasses import dataclass, replace
from itertools import groupby

from PySide6.QtCore import QObject

from tutor.core.assessment import Accent, PairCheck, Stress, UnitResult, WordResult
from tutor.core.units import Seconds
from tutor.lessons import Fault
from tutor.ui.widgets.word_button import Mark, ShownWord
from tutor.workflows.practice.model_voice import ModelPlace
from tutor.workflows.practice.prompts import Caption
from tutor.workflows.practice.review import Review

Span = tuple[Seconds, Seconds]

# In a longer take the plots need the room, and the pitch plot shows the accents anyway.
_MOST_MORAE_SHOWN = 24


@dataclass(frozen=True, slots=True)
class Finding:
    """What went wrong in one word, or between words."""

    title: str
    faults: tuple[Fault, ...]
    """Empty for speech between words."""
    span: Span | None = None
    word: int | None = None


def span_of(timed: WordResult | UnitResult) -> Span | None:
    return None if timed.start is None or timed.end is None else (timed.start, timed.end)


class Wording(QObject):
    def __init__(self, review: Review, *, romanise: bool) -> None:
        super().__init__()
        self.review = review
        self._assessment = review.assessment
        self._romanise = romanise

    def findings(self) -> list[Finding]:
        """In the order of the text, and then the extra speech."""
        found = []
        words, faults = self._assessment.words, self.review.faults
        for omitted, run in groupby(range(len(words)), lambda i: words[i].error == "omitted"):
            indices = list(run)
            if omitted:
                first, last = words[indices[0]], words[indices[-1]]
                title = self.review.take.text[first.span[0] : last.span[1]] or first.text
                found.append(Finding(title, faults[indices[0]], word=indices[0]))
                continue
            found += [
                Finding(words[index].text, faults[index], span_of(words[index]), index)
                for index in indices
                if faults[index]
            ]
        return found + [
            Finding(self.tr("Extra speech"), (), (each.start, each.end))
            for each in self._assessment.insertions
            if each.word is None
        ]

    def describe(self, fault: Fault) -> str:
        word = self._assessment.words[fault.word]
        if fault.kind == "omitted":
            return self.tr("Not heard.")
        if fault.kind == "added":
            return self._added_sound(word, fault)
        if fault.kind == "stress" and word.stress:
            return self._stress_fault(word.stress)
        if fault.kind == "accent" and word.accent:
            return self._accent_fault(word, word.accent)
        if fault.unit is not None:
            return self._unit_fault(word, fault.unit)
        return self.tr("The word as a whole was unclear.")

    def extra_speech(self) -> str:
        return self.tr("You said something that is not in the text.")

    def pair_check(self, fault: Fault) -> PairCheck | None:
        """The one that flagged this sound."""
        checks = () if fault.kind == "added" else self._assessment.pairs
        here = (each for each in checks if (each.word, each.unit) == (fault.word, fault.unit))
        return next((each for each in here if each.flagged), None)

    def tokens(self) -> list[tuple[ShownWord, Span | None]]:
        """The words, with the extra speech and the long pauses between them."""
        asides = self._asides()
        tokens: list[tuple[ShownWord, Span | None]] = []
        captions = self.review.captions()
        if sum(len(caption.morae) for caption in captions) > _MOST_MORAE_SHOWN:
            captions = [replace(caption, morae=()) for caption in captions]
        for index, caption in enumerate(captions):
            span = span_of(self._assessment.words[index])
            while asides and span and asides[0][1][0] < span[0]:
                tokens.append(asides.pop(0))
            tokens.append((self._word_token(index, caption), span))
        return [*tokens, *asides]

    def sound(self, labels: str) -> str:
        spelt = self._spell(labels, romanise=self._romanise)
        return f"/{spelt}/" if self.review.language.labels_are_code else spelt

    def name(self, place: ModelPlace) -> str:
        word = self._assessment.words[place.word]
        return word.text if place.unit is None else self._unit(word, place.unit)

    def pitch_heard(self, word: WordResult, accent: Accent) -> str:
        if accent.heard is None:
            return self.tr("pitch unclear")
        if not accent.heard:
            return self.tr("no fall")
        return self.tr("fell after {mora}").format(mora=self._mora(word, accent.heard))

    def _spell(self, labels: str, *, romanise: bool) -> str:
        """ー and ッ have a name in place of romaji."""
        spelt = self.review.spell(labels, romanise=romanise)
        spelt = spelt.replace("long vowel", self.tr("long vowel"))
        return spelt.replace("double consonant", self.tr("double consonant"))

    def _unit(self, word: WordResult, place: int) -> str:
        if self.review.language.labels_are_code:
            return f"/{self.review.spell_units(word)[place]}/"
        return self.sound(word.units[place].label)

    def _word_token(self, index: int, caption: Caption) -> ShownWord:
        word = self._assessment.words[index]
        if word.error == "omitted":
            return ShownWord(caption, "omitted", self.tr("missed"), self.tr("Not heard."))
        faults = [self.describe(fault) for fault in self.review.faults[index]]
        mark: Mark = "wrong" if word.error else "doubtful" if faults else "good"
        lines = [self.tr("Score {score:.0f}.").format(score=word.score), *faults]
        if word.accent and not word.accent.flagged:
            heard = self.pitch_heard(word, word.accent)
            lines.append(self.tr("Accent: {heard}.").format(heard=heard))
        return ShownWord(caption, mark, f"{word.score:.0f}", " ".join(lines))

    def _asides(self) -> list[tuple[ShownWord, Span]]:
        def aside(sign: str, note: str, description: str) -> ShownWord:
            return ShownWord(
                Caption(((sign, ""),), ((sign, ""),), after=" "), "aside", note, description
            )

        extra = aside("+", self.tr("extra"), self.tr("Extra speech"))
        asides = [
            (extra, (each.start, each.end))
            for each in self._assessment.insertions
            if each.word is None
        ]
        for pause in self._assessment.pauses:
            seconds = pause.end - pause.start
            note = self.tr("{seconds:.1f} s").format(seconds=seconds)
            description = self.tr("A long pause of {seconds:.1f} seconds").format(seconds=seconds)
            asides.append((aside("…", note, description), (pause.start, pause.end)))
        return sorted(asides, key=lambda each: each[1])

    def _unit_fault(self, word: WordResult, place: int) -> str:
        unit = word.units[place]
        if unit.length == "short":
            text = self.tr("{sound} was too short. Give it a full beat.")
        elif unit.length == "long":
            text = self.tr("{sound} was too long. Keep it to one beat.")
        elif unit.heard == "":
            text = self.tr("{sound} was left out.")
        elif unit.heard in (None, unit.label):
            text = self.tr("{sound} was unclear.")
        else:
            text = self.tr("{sound} sounded like {heard}.")
        if unit.length and unit.heard and unit.heard != unit.label:
            text += " " + self.tr("It sounded like {heard}.")
        sound = self._unit(word, place)
        # ー and ッ have no sound of their own, so a learner finds them by what they follow.
        if place and unit.label in self.review.language.phonology.timed_labels:
            sound = self._spell(unit.label, romanise=True)
            before = self._unit(word, place - 1)
            sound = self.tr("{sound} after {before}").format(sound=sound, before=before)
        return text.format(sound=sound, heard=self.sound(unit.heard) if unit.heard else "")

    def _added_sound(self, word: WordResult, fault: Fault) -> str:
        sound = self.sound(fault.heard) if fault.heard else self.tr("sound")
        if fault.unit is None:
            return self.tr("An extra {sound} was added.").format(sound=sound)
        text = self.tr("An extra {sound} was added after {before}.")
        return text.format(sound=sound, before=self._unit(word, fault.unit))

    def _stress_fault(self, stress: Stress) -> str:
        text = self.tr("You stressed syllable {heard}. Stress syllable {expected}.")
        return text.format(heard=(stress.heard or 0) + 1, expected=stress.expected + 1)

    def _accent_fault(self, word: WordResult, accent: Accent) -> str:
        heard = self.tr("Your pitch did not fall.")
        if accent.heard:
            heard = self.tr("Your pitch fell after {mora}.")
            heard = heard.format(mora=self._mora(word, accent.heard))
        falls = [self._mora(word, number) for number in accent.expected if number]
        target = self.tr("It should not fall in this word.")
        if accent.expected[0]:
            target = self.tr("It should fall after {mora}.")
            target = target.format(mora=self.tr(" or ").join(falls))
        return f"{heard} {target}"

    def _mora(self, word: WordResult, number: int) -> str:
        labels = [unit.label for unit in word.units]
        mora = labels[number - 1]
        if labels.count(mora) == 1:
            return self.sound(mora)
        return self.tr("{mora} (mora {number})").format(mora=self.sound(mora), number=number)
