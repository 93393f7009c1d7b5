"""Putting the findings into the words, beats, insertions and pair checks of a result."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from tutor.audio.speech import FRAME, Speech
from tutor.core.assessment import Beat, Insertion, PairCheck, Pause, UnitResult, WordResult
from tutor.core.prompt import Word
from tutor.core.word_score import word_score
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.checks.lengths import Timing
from tutor.engine.marks.examiner import probability
from tutor.engine.marks.regression import Opinion
from tutor.engine.search.alignment import Slot
from tutor.engine.search.graphs import Role
from tutor.engine.verdicts.diagnosis import Diagnosis
from tutor.engine.verdicts.long_vowels import evenly_split

_LONG_PAUSE_FRAMES = 70  # Readers' pauses at commas and full stops are mostly shorter.
_INTRUDER_FRAMES = 4  # Shown for an added sound that the alignment gave no frames of its own.


@dataclass(frozen=True, slots=True)
class Assembly:
    speech: Speech
    attempt: Attempt
    findings: Findings
    opinion: Opinion
    diagnoses: list[Diagnosis]

    def words(self) -> list[WordResult]:
        attempt = self.attempt
        flagged = {at for at, found in enumerate(self.diagnoses) if found.flagged}
        slots, timing = evenly_split(
            attempt.alignment.slots, self.findings.timing, attempt.phonology, flagged=flagged
        )
        beats = self._beats(timing)
        return [
            self._said(at, word, slots, beats[at]) if self._was_said(at) else omitted(word)
            for at, word in enumerate(attempt.prompt.words)
        ]

    def insertions(self) -> list[Insertion]:
        found = [*self._stray_speech(), *self._intruders()]
        return sorted(found, key=lambda insertion: insertion.start)

    def pauses(self) -> Iterator[Pause]:
        spoken = [s for s in self.attempt.alignment.segments if s.role is not Role.SILENCE]
        for before, after in pairwise(spoken):
            if after.start - before.end >= _LONG_PAUSE_FRAMES:
                yield Pause(self.speech.time_of(before.end), self.speech.time_of(after.start))

    def pairs(self) -> Iterator[PairCheck]:
        chances = probability(self.findings.pair_odds).tolist()
        for site, chance in zip(self.findings.sites, chances, strict=True):
            slot, diagnosis = self.attempt.alignment.slots[site.slot], self.diagnoses[site.slot]
            if self._was_said(slot.word):
                rival = site.contrast.rival
                flagged = diagnosis.flagged and diagnosis.heard == rival
                # The scorer weighs the SVM with everything else, so its verdict bounds the card.
                chance = min(chance, diagnosis.score / 200) if flagged and chance >= 0.5 else chance
                unit = self._shown(slot.word).index(site.slot)
                yield PairCheck(
                    slot.word, unit, slot.unit.label, rival, chance, flagged, site.contrast.pair
                )

    def _shown(self, word: int) -> list[int]:
        alignment = self.attempt.alignment
        return [at for at in alignment.words.get(word, ()) if alignment.slots[at].unit.label]

    def _was_said(self, word: int) -> bool:
        """A short word that was left out is often squeezed in, with every unit heard as nothing."""
        return any(self.diagnoses[at].heard != "" for at in self._shown(word))

    def _said(
        self, index: int, word: Word, timed: list[Slot], beats: tuple[Beat, ...]
    ) -> WordResult:
        alignment, time_of = self.attempt.alignment, self.speech.time_of
        slots, units = alignment.words[index], []
        for at in self._shown(index):
            slot, found = timed[at], self.diagnoses[at]
            end = time_of(slot.end if found.intruder else (slot.added or slot).end)
            close = not found.flagged and found.score < 78
            verdict = found.score, found.flagged, found.heard, found.length
            units.append(
                UnitResult(
                    slot.unit.label,
                    time_of(slot.start),
                    end,
                    *verdict,
                    close,
                    1 - found.score / 100,
                    found.heard,
                )
            )
        rating = 100 * float(self.opinion.slots("word")[slots].mean())
        wrong = any(self.diagnoses[at].flagged or self.diagnoses[at].intruder for at in slots)
        return WordResult(
            word.text,
            time_of(timed[slots[0]].start),
            time_of(timed[slots[-1]].reach),
            *word_score(rating, faulted=wrong),
            tuple(units),
            word.span,
            beats,
        )

    def _beats(self, timing: Timing) -> dict[int, tuple[Beat, ...]]:
        slots = self.attempt.alignment.slots
        lengths = zip(timing.expected, *timing.native_range, strict=True)
        found = []
        for span, frames in zip(timing.beats, lengths, strict=True):
            labels = filter(None, (slots[at].unit.label for at in span.slots))
            expected, shortest, longest = (round(float(count) * FRAME, 3) for count in frames)
            beat = Beat(
                self.attempt.phonology.separator.join(labels),
                self.speech.time_of(span.start),
                self.speech.time_of(span.end),
                expected,
                shortest,
                longest,
                self.diagnoses[span.slots[0]].length,
            )
            found.append((slots[span.slots[0]].word, beat))
        return {word: tuple(b for _, b in run) for word, run in groupby(found, lambda x: x[0])}

    def _stray_speech(self) -> Iterator[Insertion]:
        attempt, time_of = self.attempt, self.speech.time_of
        for role, run in groupby(attempt.alignment.segments, lambda segment: segment.role):
            parts = list(run)
            start, end = parts[0].start, parts[-1].end
            if role is Role.FILLER and (labels := attempt.heard_between(start, end)):
                heard = attempt.phonology.separator.join(labels)
                yield Insertion(time_of(start), time_of(end), heard)

    def _intruders(self) -> Iterator[Insertion]:
        time_of = self.speech.time_of
        for slot, found in zip(self.attempt.alignment.slots, self.diagnoses, strict=True):
            if found.intruder and self._was_said(slot.word):
                start = slot.end if slot.added else max(slot.start, slot.end - _INTRUDER_FRAMES)
                end = (slot.added or slot).end
                yield Insertion(time_of(start), time_of(end), found.intruder, slot.word)


def omitted(word: Word) -> WordResult:
    labels = [unit.label for unit in word.pronunciations[0] if unit.label]
    units = tuple(UnitResult(label, None, None, 0.0, True, "") for label in labels)
    return WordResult(word.text, None, None, 0.0, "omitted", units, word.span)
