"""Merging bundles into this computer's records. Each goes in whole or not at all."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from uuid import UUID

from msgspec.structs import astuple, replace

from tutor.audio.files import read_audio
from tutor.core.assessment import ScoringOptions
from tutor.core.durable import replacing
from tutor.core.errors import InputError, TutorError
from tutor.core.progress import Progress, unwatched
from tutor.core.prompt import Prompt
from tutor.records import Assignment, Learner, Records, Take, TakeSummary
from tutor.records.database import to_json
from tutor.records.homework.marks import GivenMark
from tutor.records.takes import TalkScript
from tutor.records.upkeep.belongings import Belongings, Rows
from tutor.workflows.bundles.checking import opened
from tutor.workflows.bundles.contents import (
    SUFFIX,
    AssignmentBundle,
    CommentsBundle,
    Feedback,
    PackedTake,
    Person,
    TakesBundle,
    feedback_of,
)
from tutor.workflows.people.learners import clean_name, clean_number, same_name, same_number
from tutor.workflows.rating.marks import give_mark
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.on_request import rescore
from tutor.workflows.study.homework import (
    class_of,
    give_instructions,
    item_place,
    lesson_of,
    takes_for,
)

Permit = Callable[[Learner | None], None]
"""Raises InputError unless the user may change this learner's takes or, given None, anyone's."""
Audio = dict[UUID, Path]


@dataclass(slots=True)
class Receipt:
    """What an import changed."""

    files: int = 0
    assignments: int = 0
    takes: int = 0
    comments: int = 0
    marked: list[Assignment] = field(default_factory=list)
    """Those with a new mark."""
    learners: list[Learner] = field(default_factory=list)
    """Those who were not known here."""
    refused: list[str] = field(default_factory=list)
    """One line for each file that was left out."""
    problems: list[str] = field(default_factory=list)
    """One line for each take that is kept but could not be scored."""


def import_bundles(
    records: Records,
    engines: BestEngine,
    paths: Sequence[Path],
    *,
    permit: Permit = lambda _: None,
    progress: Progress = unwatched,
) -> Receipt:
    """Each path is a bundle or a folder of them. Homework that comes in is scored here.

    After a cancel, importing again does the rest.
    """
    files = [file for path in paths for file in _bundles_at(path)]
    merger = _Merger(records, permit)
    for done, file in enumerate(files):
        progress(done, len(files))
        try:
            merger.merge(file)
        except InputError as error:
            merger.receipt.refused.append(error.message)
    unscored = list(merger.unscored.values())
    merger.receipt.problems = rescore(records, engines, unscored, progress).problems
    return merger.receipt


def _bundles_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Mail programs and course sites sometimes rename what is really a ZIP file.
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (SUFFIX, ".zip") and not file.name.startswith(".")
    )
    if not files:
        raise InputError("{0} has no {1} files in it.", path.name, SUFFIX)
    return files


class _Merger:
    def __init__(self, records: Records, permit: Permit) -> None:
        self.receipt = Receipt()
        self.unscored: dict[int, TakeSummary] = {}
        self._records, self._permit = records, permit

    def merge(self, path: Path) -> None:
        with opened(path) as contents:
            if isinstance(contents.bundle, AssignmentBundle):
                self._add_assignment(contents.bundle, contents.audio)
            elif isinstance(contents.bundle, CommentsBundle):
                self._add_comments(contents.bundle)
            else:
                self._add_takes(contents.bundle, contents.audio)
        self.receipt.files += 1

    def _add_assignment(self, bundle: AssignmentBundle, audio: Audio) -> None:
        records, uuid = self._records, str(bundle.uuid)
        terms = bundle.due, bundle.strictness, bundle.counts
        with records.database.transaction():
            if known := records.assignments.get(uuid):
                if not known.set_here:
                    give_instructions(records, known, bundle.instructions)
                return
            lesson, words = to_json(bundle.lesson), bundle.instructions
            records.assignments.add(Assignment(uuid, lesson, *terms, instructions=words))
            for text, voice in bundle.voices.items():
                records.voices.keep(text, bundle.lesson.language, read_audio(audio[voice]))
        self.receipt.assignments += 1

    def _add_comments(self, bundle: CommentsBundle) -> None:
        records = self._records
        takes = [take for uuid in bundle.feedback if (take := records.takes.find(str(uuid)))]
        if not takes:
            raise InputError("It is about takes of {0}'s that are not here.", bundle.learner.name)
        for learner_id in {take.learner_id for take in takes}:
            self._permit(records.learners.get(learner_id))
        with records.database.transaction():
            # Marks are given where the work was set, and no file may change them there.
            for take in (each for each in takes if not self._set_here(each.lesson)):
                self.receipt.comments += self._give(take, bundle.feedback[UUID(take.uuid)])
                if (right := bundle.right.get(UUID(take.uuid))) is not None:
                    give_mark(records, take.id, right=right)
            for learner_id, lesson in {(take.learner_id, take.lesson) for take in takes}:
                self._add_mark(bundle, learner_id, records.assignments.get(lesson))

    def _add_mark(self, bundle: CommentsBundle, learner_id: int, work: Assignment | None) -> None:
        if work and not work.set_here and (packed := bundle.marks.get(UUID(work.uuid))):
            title, marks = lesson_of(work).title, self._records.marks
            given = GivenMark(work.uuid, learner_id, title, work.due, packed.mark, packed.comment)
            if marks.of_assignment(work.uuid).get(learner_id) != given:
                marks.keep(given)
                self.receipt.marked.append(work)

    def _add_takes(self, bundle: TakesBundle, audio: Audio) -> None:
        records = self._records
        self._permit(None)
        if bundle.assignment and not self._set_here(str(bundle.assignment)):
            raise InputError("It answers an assignment that was not set on this computer.")
        lessons = {take.lesson for take in bundle.takes}
        if bundle.assignment and lessons != {str(bundle.assignment)}:
            raise InputError("It has takes that are not of its assignment.")
        homework = {each.uuid: each for each in map(self._set_here, lessons) if each}
        with ExitStack() as undo:
            with records.database.transaction():
                known = self._known(bundle.learner)
                learner = known or self._new_learner(bundle.learner, list(homework.values()))
                met = records.takes.uuids() | records.deletions.uuids()
                new = [take for take in bundle.takes if str(take.uuid) not in met]
                for take in new:
                    if take.has_audio:
                        self._keep_audio(audio[take.uuid], take.uuid, undo)
                    self._add_take(learner, _to_mark(take, homework.get(take.lesson or "")))
                for uuid in homework:
                    records.assignments.note_hand_in(uuid, learner, bundle.time)
                own = {str(take.uuid) for take in new if take.lesson not in homework}
                Belongings(records.database).add(learner, self._trusted(bundle.rows), takes=own)
            undo.pop_all()
        self.receipt.takes += len(new)
        self.receipt.learners += [] if known else [learner]
        for assignment in homework.values():
            waiting = (t for t in takes_for(records, assignment, learner) if t.status == "unscored")
            self.unscored |= {take.id: take for take in waiting}

    def _trusted(self, rows: Rows) -> Rows:
        """Marks are given where the work was set, and no file may give them there."""
        marks = (row for row in rows.get("marks", ()) if not self._set_here(str(row["assignment"])))
        return rows | {"marks": list(marks)}

    def _set_here(self, lesson_id: str | None) -> Assignment | None:
        assignment = self._records.assignments.get(lesson_id)
        return assignment if assignment and assignment.set_here else None

    def _known(self, person: Person) -> Learner | None:
        """By UUID or, the first time, by student number and name together. Never by name alone."""
        learners = self._records.learners
        if known := learners.known_as(str(person.uuid)):
            return known
        alike = [
            each
            for each in learners.all()
            if same_number(each.number, person.number) and same_name(each.name, person.name)
        ]
        if len(alike) != 1:
            return None
        learners.add_alias(alike[0], str(person.uuid))
        return alike[0]

    def _new_learner(self, person: Person, homework: Sequence[Assignment]) -> Learner:
        name, number = clean_name(person.name), clean_number(person.number)
        learner = self._records.learners.add(
            name, number=number, email=person.email, uuid=str(person.uuid)
        )
        for assignment in homework:
            if school_class := class_of(self._records, assignment):
                self._records.classes.enrol(school_class, learner)
        return learner

    def _keep_audio(self, file: Path, uuid: UUID, undo: ExitStack) -> None:
        path = self._records.takes.audio_path(str(uuid))
        undo.callback(path.unlink, missing_ok=True)
        try:
            with replacing(path) as draft:
                file.replace(draft)
        except OSError as error:
            raise TutorError(
                "Cannot save a take in {0}: {1}.", path.parent, error.strerror
            ) from error

    def _add_take(self, learner: Learner, packed: PackedTake) -> None:
        takes = self._records.takes
        take = takes.add(
            str(packed.uuid),
            learner,
            Prompt(packed.text, packed.language, (), packed.corrections),
            source=packed.source,
            seconds=packed.seconds,
            lesson=packed.lesson,
            time=packed.time,
            script=TalkScript(*astuple(packed.script)) if packed.script else None,
        )
        if packed.assessment:
            takes.set_assessment(take.id, packed.assessment, packed.options or ScoringOptions())
        self._give(take, packed.feedback)

    def _give(self, take: Take, given: Feedback) -> bool:
        """Whether it was news."""
        present = feedback_of(take)
        if given.text_digest != present.text_digest:  # Its rulings count the words of another text.
            given = replace(present, comment=given.comment, score=given.score)
        if given == present:
            return False
        self._records.takes.set_feedback(
            take.id, comment=given.comment, score=given.score, rulings=given.rulings
        )
        return True


def _to_mark(take: PackedTake, assignment: Assignment | None) -> PackedTake:
    """Homework comes in with the teacher's own reading, and with no result from elsewhere."""
    if assignment is None:
        return take
    items = lesson_of(assignment).items
    if (place := item_place(items, take.text, take.corrections)) is not None:
        take = replace(take, language=items[place].language, corrections=items[place].corrections)
    return replace(take, options=None, assessment=None, feedback=Feedback())
