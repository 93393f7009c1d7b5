"""Each learner's work on an assignment: what counts for each item, and the mark that suggests."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Literal

from tutor.core.errors import Message
from tutor.core.units import Score
from tutor.core.word_score import WORST_PASSING_WORD
from tutor.records import Assignment, Learner, Records, TakeSummary
from tutor.records.homework.assignments import Counts
from tutor.records.homework.imports import Origin, SentFile
from tutor.records.homework.marks import GivenMark
from tutor.records.homework.verdicts import word_verdicts
from tutor.records.learners import in_roll_order
from tutor.workflows.rating.marks import Suggestion, marks_of, suggestions
from tutor.workflows.scoring.rescale import checked_against_teachers
from tutor.workflows.study.homework import answers, expected_of, lesson_of

State = Literal["not handed in", "not scored yet", "needs attention", "late", "handed in"]
Outcome = Literal["right", "wrong", "not scored", "not found", "not done", "excused"]

NOT_FOUND = Message("It was not found in the recording.")
_LEAST_FOR_RIGHT: Score = 90.0
_LEAST_SHARE_FOR_A_MARK = 0.5
_WORDS_IN_A_SENTENCE = 3


@dataclass(frozen=True, slots=True)
class Answer:
    """One learner's to one item."""

    outcome: Outcome
    points: Score | None = None
    """None where it is left out of the mark."""
    take: TakeSummary | None = None
    judged: bool = False
    """Whether the teacher has said right or wrong, or given a score."""
    doubt: float = 0.0
    """From 0 to 1: how much the tutor's verdict needs checking."""
    origin: Origin | None = None

    @property
    def needs_attention(self) -> bool:
        return self.outcome in ("not scored", "not found")


@dataclass(frozen=True, slots=True)
class Standing:
    learner: Learner
    state: State
    handed_in: datetime | None
    answers: tuple[Answer, ...]
    given: GivenMark | None = None
    files: tuple[SentFile, ...] = ()

    @property
    def takes(self) -> list[TakeSummary]:
        return [answer.take for answer in self.answers if answer.take]

    @property
    def from_files(self) -> int:
        return sum(take.source == "file" for take in self.takes)

    @property
    def suggested(self) -> Score | None:
        """The items' mean points, as a whole number. None until half of the items have some."""
        points = [answer.points for answer in self.answers if answer.points is not None]
        asked = sum(answer.outcome != "excused" for answer in self.answers)
        if self.state in ("not handed in", "not scored yet") or not points:
            return None
        return round(fmean(points)) if len(points) >= _LEAST_SHARE_FOR_A_MARK * asked else None

    @property
    def confirmed(self) -> bool:
        return self.given is not None and self.given.mark is not None

    @property
    def mark(self) -> Score | None:
        return self.given.mark if self.given and self.confirmed else self.suggested

    @property
    def comment(self) -> str:
        return self.given.comment if self.given else ""

    @property
    def sounds_right(self) -> Score | None:
        found = [take.sounds_right for take in self.takes if take.sounds_right is not None]
        return fmean(found + [0.0] * self.count("not done")) if found else None

    @property
    def participant(self) -> str:
        return next((file.participant for file in reversed(self.files) if file.participant), "")

    def count(self, *outcomes: Outcome) -> int:
        return sum(answer.outcome in outcomes for answer in self.answers)


def standings(
    records: Records, assignment: Assignment, learner: Learner | None = None
) -> list[Standing]:
    """By student number, for its class and anyone else who handed it in; or for one learner."""
    sheet = _MarkSheet(records, assignment, learner)
    if learner:
        return [sheet.standing(learner)]
    others = (each for each in records.learners.all() if each.id in sheet.times)
    return list(map(sheet.standing, in_roll_order({*expected_of(records, assignment), *others})))


class _MarkSheet:
    def __init__(self, records: Records, assignment: Assignment, learner: Learner | None) -> None:
        self._records, self._assignment, uuid = records, assignment, assignment.uuid
        self._items = lesson_of(assignment).items
        self.times = times = records.assignments.hand_ins(assignment)
        takes = [
            take
            for take in records.takes.of_lesson(uuid, learner)
            if take.learner_id in times and take.time <= times[take.learner_id]
        ]
        self._takes, self._files = defaultdict(list), defaultdict(list)
        for take in takes:
            self._takes[take.learner_id].append(take)
        for file in records.imports.files(uuid):
            self._files[file.learner_id].append(file)
        self._marked, self._suggested = marks_of(records, takes), suggestions(records, takes)
        self._given, self._origins = (
            records.marks.of_assignment(uuid),
            records.imports.origins(uuid),
        )
        self._ruled = records.marks.overruled_takes(uuid)
        self._excused = records.marks.missing_items(uuid)
        self._known_points: dict[int, Score] = {}

    def standing(self, learner: Learner) -> Standing:
        time, takes = self.times.get(learner.id), self._takes[learner.id]
        found = tuple(
            self._answer(learner, place, self._counted(its, self._assignment.counts))
            for place, its in enumerate(answers(self._records, self._items, takes))
        )
        files, state = tuple(self._files[learner.id]), self._state(learner, found)
        return Standing(learner, state, time, found, self._given.get(learner.id), files)

    def _state(self, learner: Learner, found: Sequence[Answer]) -> State:
        time = self.times.get(learner.id)
        if time is None:
            return "not handed in"
        if any(t.status == "unscored" and t.score is None for t in self._takes[learner.id]):
            return "not scored yet"
        given = self._given.get(learner.id)
        if any(answer.needs_attention for answer in found) and (not given or given.mark is None):
            return "needs attention"
        # Moodle dates each file by the download, not by the hand-in.
        dated = not any(file.participant for file in self._files[learner.id])
        return "late" if dated and time.astimezone().date() > self._assignment.due else "handed in"

    def _counted(self, takes: Sequence[TakeSummary], counts: Counts) -> TakeSummary | None:
        """A take with no score, as from a muted microphone, does not use up a first try."""
        scored = [take for take in takes if take.score is not None or take.id in self._marked]
        if counts == "best" and len(scored) > 1:
            scored.sort(key=lambda take: (self._points(take), take.score or 0))
        if scored:
            return scored[0 if counts == "first" else -1]
        return takes[-1] if takes else None

    def _answer(self, learner: Learner, place: int, take: TakeSummary | None) -> Answer:
        origin = self._origins.get(take.id) if take else None
        if take and (take.score is not None or take.id in self._marked):
            judged = take.id in self._marked or take.teacher_score is not None
            judged |= take.id in self._ruled
            doubt = self._suggested.get(take.id, Suggestion(False, 0.0, False)).doubt
            doubt = 1.0 if origin and origin.doubtful else doubt
            outcome: Outcome = "right" if self._is_right(take) else "wrong"
            return Answer(outcome, self._points(take), take, judged, doubt, origin)
        if (excused := self._excused.get((learner.id, place))) is not None:
            return Answer(
                "excused" if excused else "not done", None if excused else 0.0, take, True
            )
        if take:
            return Answer("not scored", take=take, doubt=1.0, origin=origin)
        # In the tutor a learner sees what is left to do. In a recording the tutor may have erred.
        return Answer("not found") if self._files[learner.id] else Answer("not done", 0.0)

    def _is_right(self, take: TakeSummary) -> bool:
        if take.id in self._marked:
            return self._marked[take.id]
        if take.teacher_score is not None:
            return take.teacher_score >= _LEAST_FOR_RIGHT
        if take.id in self._ruled:
            return take.sounds_right == 100
        return self._suggested[take.id].right

    def _points(self, take: TakeSummary) -> Score:
        if take.id not in self._known_points:
            self._known_points[take.id] = self._earned(take)
        return self._known_points[take.id]

    def _earned(self, take: TakeSummary) -> Score:
        if take.teacher_score is not None:
            return take.teacher_score
        marked = self._marked.get(take.id)
        # A scale that was learnt from right and wrong gives a chance, not a mark.
        learnt = take.id in self._suggested and self._suggested[take.id].learnt
        if checked_against_teachers(take.language, take.model_version) and not learnt:
            score, least = take.overall or 0.0, _LEAST_FOR_RIGHT
        else:
            score, least = 100.0 if self._is_right(take) else self._words_right(take), 100.0
        if marked is None:
            return score
        return max(score, least) if marked else min(score, WORST_PASSING_WORD)

    def _words_right(self, take: TakeSummary) -> Score:
        """One slip does not cost a whole sentence."""
        records, overruled = self._records, take.id in self._ruled
        words = (
            records.takes.get(take.id).ruled.words
            if overruled
            else word_verdicts(records.database, take.id)
        )
        if len(words) < _WORDS_IN_A_SENTENCE:
            return 0.0
        return 100 * fmean(not (w.error or (w.accent and w.accent.flagged)) for w in words)
