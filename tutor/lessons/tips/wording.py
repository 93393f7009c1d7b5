"""A fault in plain words, as messages that the window can translate."""

from dataclasses import dataclass

from tutor.core.assessment import Accent, Assessment, WordResult
from tutor.core.errors import Message
from tutor.languages import LANGUAGES, Language
from tutor.languages.sentence_stress import is_weak_vowel
from tutor.lessons.faults import Fault

_SCHWA_LABEL, _SCHWA = "AH", "ə"
_HOLDS = {"ー": Message("ー (long vowel)"), "ッ": Message("ッ (double consonant)")}


@dataclass(frozen=True, slots=True)
class FaultWording:
    assessment: Assessment
    romanise: bool = False

    def describe(self, fault: Fault) -> Message:
        """What happened, for a reader who knows which word is meant."""
        word = self.assessment.words[fault.word]
        match fault.kind:
            case "omitted":
                return Message("Not heard.")
            case "added":
                return self._added(word, fault)
            case "stress" if word.stress:
                heard, expected = (word.stress.heard or 0) + 1, word.stress.expected + 1
                return Message("You stressed syllable {0}. Stress syllable {1}.", heard, expected)
            case "accent":
                return self._accent(word, word.accent)
            case "rhythm" | "pause" | "pace" | "intonation":
                return self._delivery(word, fault)
        if fault.kind != "unclear" and fault.unit is not None:
            return self._unit_fault(word, fault, fault.unit)
        if fault.flagged:
            return Message("The word as a whole was unclear.")
        return Message("The word as a whole was a little unclear.")

    def sound(self, labels: str) -> str:
        """As a learner reads it: in IPA between slashes, or as it is written."""
        language = self._language
        if language.labels_are_code:
            return language.quoted(labels)
        if labels in _HOLDS:
            return _HOLDS[labels]
        return f"{labels} ({language.romanise(labels)})" if self.romanise else labels

    def unit(self, word: WordResult, place: int) -> str:
        label = word.units[place].label
        if label == _SCHWA_LABEL and is_weak_vowel(self._language.code, word, place):
            return f"/{_SCHWA}/"
        # ー and ッ have no sound of their own, so a learner finds them by what they follow.
        if place and label in _HOLDS:
            return Message("{0} after {1}", _HOLDS[label], self.sound(word.units[place - 1].label))
        return self.sound(label)

    def mora(self, word: WordResult, number: int) -> str:
        labels = [unit.label for unit in word.units]
        if not 0 < number <= len(labels):
            return str(number)
        mora = self.sound(labels[number - 1])
        if labels.count(labels[number - 1]) == 1:
            return mora
        return Message("{0} (mora {1})", mora, number)

    @property
    def _language(self) -> Language:
        return LANGUAGES[self.assessment.language or ""]

    def _unit_fault(self, word: WordResult, fault: Fault, place: int) -> Message:
        sound, length = self.unit(word, place), word.units[place].length
        heard = self.sound(fault.heard) if fault.heard not in (None, "", fault.expected) else None
        if length == "short":
            return Message("{0} was too short. Give it a full beat.", sound)
        if length == "long":
            return Message("{0} was too long. Keep it to one beat.", sound)
        if not fault.flagged:
            if fault.heard == "":
                return Message("{0} could hardly be heard.", sound)
            if heard:
                return Message("{0} was close, but leant towards {1}.", sound, heard)
            if word.units[place].close:
                return Message("{0} was close, but not quite clear.", sound)
            return Message("No sound was wrong, but {0} was the least clear.", sound)
        if fault.heard == "":
            return Message("{0} was left out.", sound)
        if heard:
            return Message("{0} sounded like {1}.", sound, heard)
        return Message("{0} was unclear.", sound)

    def _added(self, word: WordResult, fault: Fault) -> Message:
        sound = self.sound(fault.heard) if fault.heard else Message("sound")
        if fault.unit is None:
            return Message("An extra {0} was added at the start.", sound)
        before = self.unit(word, fault.unit)
        if fault.flagged:
            return Message("An extra {0} was added after {1}.", sound, before)
        return Message("There was a hint of an extra {0} after {1}.", sound, before)

    def _accent(self, word: WordResult, accent: Accent | None) -> Message:
        if not (accent and accent.flagged and accent.expected):
            return Message("The highs and lows were not distinct.")
        heard = Message("Your pitch did not fall.")
        if accent.heard is None:  # A teacher's flag.
            heard = Message("The accent was wrong.")
        elif accent.heard:
            heard = Message("Your pitch fell after {0}.", self.mora(word, accent.heard))
        if not accent.expected[0]:
            return Message("{0} It should not fall in this word.", heard)
        target, *others = (self.mora(word, number) for number in accent.expected if number)
        for other in others:
            target = Message("{0} or {1}", target, other)
        return Message("{0} It should fall after {1}.", heard, target)

    def _delivery(self, word: WordResult, fault: Fault) -> Message:
        other = "" if fault.other is None else self.assessment.words[fault.other].text
        match fault.key:
            case "pause":
                text = Message("You stopped for {0:.1f} s before “{1}”.", fault.amount, other)
            case "broken-word":
                text = Message("You stopped for {0:.1f} s inside this word.", fault.amount)
            case "slow":
                text = Message("The words were drawn out, and this one most of all.")
            case "full-form":
                text = Message("This small word was as long as an important one.")
            case "stressed-weak":
                text = Message("This small word stood out. Put the stress on “{0}”.", other)
            case "long-beat":
                text = Message("{0} was long beside its neighbours.", self._beat(word, fault))
            case "short-beat":
                text = Message("{0} was short beside its neighbours.", self._beat(word, fault))
            case "flat":
                text = Message("Your voice stayed level. Let it move most on this word.")
            case "rising-end":
                text = Message("Your voice rose at the end, as if you were asking.")
            case "falling-end":
                text = Message("Your voice fell at the end, as if you were telling.")
            case "tune" if len(self.assessment.words) == 1:
                text = Message("The melody could be more natural.")
            case "tune":
                text = Message("The melody could be more natural. Give this word the main stress.")
            case "even-beats":
                text = Message("The beats were a little uneven.")
            case _:
                text = Message("It could flow more smoothly, right to the end of this word.")
        return text

    def _beat(self, word: WordResult, fault: Fault) -> str:
        if not self._language.labels_are_code:
            return self.sound(word.beats[int(fault.amount)].label)
        whole = len(word.beats) == 1
        return Message("This word") if whole else Message("Syllable {0}", int(fault.amount) + 1)
