"""Putting the findings into the words, beats, insertions and pair checks of a result."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from tutor.audio.speech import FRAME, Speech
from tutor.core.assessment import Beat, Insertion, PairCheck, Pause, UnitResult, WordResult
from tutor.core.prompt import Word
from tutor.core.word_score import word_score
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.checks.examination import probability
from tutor.engine.checks.lengths import Timing
from tutor.engine.constants import EXCUSED_WORD, FLAGGED_WORD, LONG_PAUSE_FRAMES
from tutor.engine.search.alignment import Segment
from tutor.engine.search.graphs import Role
from tutor.engine.verdicts.diagnosis import Diagnosis
from tutor.engine.verdicts.ruling import Verdicts


@dataclass(frozen=True, slots=True)
class Assembly:
    speech: Speech
    attempt: Attempt
    findings: Findings
    verdicts: Verdicts

    @property
    def diagnoses(self) -> list[Diagnosis]:
        return self.verdicts.diagnoses

    def words(self) -> list[WordResult]:
        beats, added = self._beats(self.verdicts.timing), list(self._added_sounds())
        return [
            self._said(at, word, beats[at], [sound for sound in added if sound.word == at])
            if self._was_said(at)
            else omitted(word)
            for at, word in enumerate(self.attempt.prompt.words)
        ]

    def insertions(self) -> list[Insertion]:
        found = [*self._stray_speech(), *self._added_sounds()]
        return sorted(found, key=lambda insertion: insertion.start)

    def pauses(self) -> Iterator[Pause]:
        spoken = [s for s in self.verdicts.segments if s.role is not Role.SILENCE]
        for before, after in pairwise(spoken):
            if after.start - before.end >= LONG_PAUSE_FRAMES:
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
        self, index: int, word: Word, beats: tuple[Beat, ...], added: list[Insertion]
    ) -> WordResult:
        slots, time_of = self.attempt.alignment.words[index], self.speech.time_of
        units = tuple(map(self._unit, self._shown(index)))
        first, last = self.verdicts.slots[slots[0]], self.verdicts.slots[slots[-1]]
        end = time_of(last.end if self._adds(slots[-1]) else last.reach)
        flagged = any(unit.flagged for unit in units)
        rating = self.verdicts.word_ratings[index] * (FLAGGED_WORD if flagged else 1)
        faulted = flagged or not all(each.close for each in added)
        return WordResult(
            word.text,
            min([time_of(first.start), *(sound.start for sound in added)]),
            max([end, *(sound.end for sound in added)]),
            *word_score(rating, faulted=faulted, doubted=bool(added)),
            units,
            word.span,
            beats,
        )

    def _unit(self, at: int) -> UnitResult:
        slot, found, time_of = self.verdicts.slots[at], self.diagnoses[at], self.speech.time_of
        return UnitResult(
            slot.unit.label,
            time_of(slot.start),
            time_of(slot.end if self._adds(at) else (slot.added or slot).end),
            found.score,
            found.flagged,
            found.heard,
            found.length,
            close=found.grade == "close",
            doubt=found.doubt,
            leaning=found.leaning,
            added_doubt=found.added_doubt,
            added_leaning=found.added_leaning,
            likeness=found.likeness,
        )

    def _adds(self, at: int) -> bool:
        """Whether a sound of its own follows the unit, and not one that only lengthens it."""
        after = self.diagnoses[at].said.after
        return after is not None and after not in self.attempt.phonology.holds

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
                round(span.paused * FRAME, 3),
            )
            found.append((slots[span.slots[0]].word, beat))
        return {word: tuple(b for _, b in run) for word, run in groupby(found, lambda x: x[0])}

    def _stray_speech(self) -> Iterator[Insertion]:
        attempt, time_of = self.attempt, self.speech.time_of
        for role, run in groupby(self.verdicts.segments, lambda segment: segment.role):
            parts = list(run)
            start, end = parts[0].start, parts[-1].end
            if role is Role.FILLER and (labels := attempt.heard_between(start, end)):
                heard = attempt.phonology.separator.join(labels)
                yield Insertion(time_of(start), time_of(end), heard)

    def _added_sounds(self) -> Iterator[Insertion]:
        """Amid other words, one added sound is an accent where experts would let its word pass."""
        found, ratings = list(self._every_added_sound()), self.verdicts.word_ratings
        counts, amid = Counter(each.word for each in found), len(self.attempt.prompt.words) > 1
        excused = {at for at in ratings if amid and counts[at] == 1 and ratings[at] > EXCUSED_WORD}
        return (replace(each, close=each.word in excused) for each in found)

    def _every_added_sound(self) -> Iterator[Insertion]:
        slots, phonology, time_of = self.verdicts.slots, self.attempt.phonology, self.speech.time_of

        def inserted(part: Segment, word: int, after: int) -> Iterator[Insertion]:
            if self._was_said(word) and part.role is Role.ADDED:
                heard = phonology.label(part.sound)
                yield Insertion(time_of(part.start), time_of(part.end), heard, word, after)

        for at, slot in enumerate(slots):
            if self.diagnoses[at].said.before:
                yield from inserted(self.verdicts.segments[slot.segment - 1], slot.word, -1)
            if not (slot.added and self._adds(at)):
                continue
            word, after = slot.word, sum(shown <= at for shown in self._shown(slot.word)) - 1
            for following in slots[at + 1 : at + 2]:
                units = self.attempt.alignment.units(following.word)
                joined = following.word != word and following.start == slot.added.end
                if joined and phonology.opens_word(phonology.label(slot.added.sound), units):
                    word, after = following.word, -1
            yield from inserted(slot.added, word, after)


def omitted(word: Word) -> WordResult:
    labels = [unit.label for unit in word.pronunciations[0] if unit.label]
    units = tuple(UnitResult(label, None, None, 0.0, True, "") for label in labels)
    return WordResult(word.text, None, None, 0.0, "omitted", units, word.span)
