"""Who has handed in an assignment, their marks, and the table of them for a school's records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from tutor.core.assessment import band_of
from tutor.core.errors import InputError
from tutor.core.units import Score
from tutor.records import Assignment, Learner, Records, TakeSummary
from tutor.records.assignments import Counts
from tutor.records.learners import in_roll_order
from tutor.workflows.files.tables import Cell, write_table
from tutor.workflows.scoring.rescale import checked_against_teachers
from tutor.workflows.study.homework import answers, expected_of, lesson_of

State = Literal["not handed in", "not scored yet", "late", "handed in"]


@dataclass(frozen=True, slots=True)
class Standing:
    """One learner's work on one assignment."""

    learner: Learner
    state: State
    handed_in: datetime | None
    counted: tuple[TakeSummary | None, ...]
    """The take that counts for each item."""

    @property
    def takes(self) -> list[TakeSummary]:
        return [take for take in self.counted if take]

    @property
    def from_files(self) -> int:
        return sum(take.source == "file" for take in self.takes)

    @property
    def score(self) -> Score | None:
        """The mean of all items, with 0 for one not done. None unless every score can be a mark."""
        if not all(map(_can_be_a_mark, self.takes)):
            return None
        return self._mean([take.score for take in self.takes])

    @property
    def sounds_right(self) -> Score | None:
        # A take that only the teacher could score has no sounds to count.
        return self._mean(
            [t.score if t.sounds_right is None else t.sounds_right for t in self.takes]
        )

    @property
    def scorers(self) -> list[str]:
        return sorted({f"{t.engine} {t.model_version}" for t in self.takes if t.engine})

    def _mean(self, values: Sequence[Score | None]) -> Score | None:
        if self.state in ("not handed in", "not scored yet"):
            return None
        return sum(filter(None, values)) / len(self.counted)


def standings(records: Records, assignment: Assignment) -> list[Standing]:
    """By student number, for its class and anyone else who handed it in."""
    items, times = lesson_of(assignment).items, records.assignments.hand_ins(assignment)
    handed_in = defaultdict(list)
    for take in records.takes.of_lesson(assignment.uuid):
        if take.learner_id in times and take.time <= times[take.learner_id]:
            handed_in[take.learner_id].append(take)
    others = (learner for learner in records.learners.all() if learner.id in times)
    found = []
    for learner in in_roll_order({*expected_of(records, assignment), *others}):
        time, takes = times.get(learner.id), handed_in[learner.id]
        counted = (_counted(its, assignment.counts) for its in answers(records, items, takes))
        found.append(Standing(learner, _state(assignment, time, takes), time, tuple(counted)))
    return found


def write_gradebook(records: Records, assignments: Sequence[Assignment], path: Path) -> None:
    """One row a learner, and a group of columns for each assignment, the earliest due first."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError("A gradebook's name must end in .xlsx or .csv: {0}", path.name)
    header = ["Student number", "Name"]
    cells: dict[Learner, dict[int, Cell]] = defaultdict(dict)
    for assignment in sorted(assignments, key=lambda each: each.due):
        found = standings(records, assignment)
        title = f"{lesson_of(assignment).title} ({assignment.due})"
        for heading, column in _columns(found):
            for standing, cell in zip(found, column, strict=True):
                cells[standing.learner][len(header)] = cell
            header.append(f"{title}: {heading}")
    rows = (
        [learner.number, learner.name, *map(cells[learner].get, range(2, len(header)))]
        for learner in in_roll_order(cells)
    )
    write_table(path, header, rows)


def _columns(found: Sequence[Standing]) -> Iterator[tuple[str, list[Cell]]]:
    yield "Status", [each.state for each in found]
    yield "Handed in", [each.handed_in and each.handed_in.astimezone().date() for each in found]
    yield "Items done", [len(each.takes) for each in found]
    yield "Sounds right (%)", [_rounded(each.sounds_right) for each in found]
    if any(each.score for each in found):
        yield "Score (0-100)", [_rounded(each.score) for each in found]
        bands = (None if each.score is None else band_of(each.score) for each in found)
        yield "Level (1-5)", list(map(_rounded, bands))
    yield "Takes from a file", [each.from_files for each in found]
    yield "Scored by", ["; ".join(each.scorers) for each in found]


def _state(assignment: Assignment, time: datetime | None, takes: Sequence[TakeSummary]) -> State:
    if time is None:
        return "not handed in"
    if any(take.status == "unscored" and take.score is None for take in takes):
        return "not scored yet"
    return "late" if time.astimezone().date() > assignment.due else "handed in"


def _counted(takes: Sequence[TakeSummary], counts: Counts) -> TakeSummary | None:
    """A take with no score, as from a muted microphone, does not use up a first try."""
    scored = [take for take in takes if take.score is not None]
    if counts == "best":
        scored.sort(
            key=lambda take: (take.score if _can_be_a_mark(take) else take.sounds_right) or 0
        )
    return scored[0 if counts == "first" else -1] if scored else None


def _can_be_a_mark(take: TakeSummary) -> bool:
    """Whether the score is a teacher's, or was fitted to teachers' ratings."""
    return take.teacher_score is not None or checked_against_teachers(
        take.language, take.model_version
    )


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 1)
