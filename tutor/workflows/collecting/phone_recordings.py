"""Finding a homework's items in each recording that was sent in, and keeping them as takes."""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import TYPE_CHECKING
from uuid import uuid4

import numpy as np

from tutor.audio.files import read_talk
from tutor.core.assessment import ScoringOptions, Stretch
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress, unwatched
from tutor.core.recording import MAX_TAKE, Recording
from tutor.records import Assignment, Learner, Records
from tutor.records.homework.imports import Origin, SentFile
from tutor.workflows.collecting.delivery import DeliveredFile
from tutor.workflows.collecting.senders import Submission
from tutor.workflows.people.learners import add_learner
from tutor.workflows.scoring import takes
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.study.homework import class_of, item_place, lesson_of

if TYPE_CHECKING:
    from tutor.engine.lists import ItemTry


@dataclass(slots=True)
class Haul:
    """What collecting changed."""

    files: int = 0
    takes: int = 0
    repeated: int = 0
    """Files that had been collected before."""
    learners: list[Learner] = field(default_factory=list)
    """Those who were not known here."""


def collect_recordings(
    records: Records,
    engines: BestEngine,
    assignment: Assignment,
    source: str,
    submissions: Sequence[Submission],
    progress: Progress = unwatched,
) -> Haul:
    """A sender who is not known is added, if the submission has a name for them.

    Each file is saved as it is scored, so after a cancel a second run does only the rest.
    """
    collector = _Collector(records, engines, assignment, source)
    for done, submission in enumerate(submissions):
        progress(done, len(submissions))
        collector.collect(submission, lambda *_, done=done: progress(done, len(submissions)))
    progress(len(submissions), len(submissions))
    return collector.haul


def give_file(
    records: Records, engines: BestEngine, assignment: Assignment, file: SentFile, learner: Learner
) -> None:
    """Score a file whose sender was not known as this learner's."""
    file, recording = replace(file, learner_id=learner.id), records.imports.audio(file)
    collector = _Collector(records, engines, assignment, "")
    found = collector.find(recording, None, unwatched) if recording else _Findings()
    with records.database.transaction():
        records.imports.delete_file(file)
        collector.keep(file, learner, recording, found)


@dataclass(frozen=True, slots=True)
class _Findings:
    tries: dict[int, "ItemTry"] = field(default_factory=dict)
    """The one that counts, by the item's place."""
    unheard: Recording | None = None
    """What the teacher may need to hear, where an item was not found."""


class _Collector:
    def __init__(
        self, records: Records, engines: BestEngine, assignment: Assignment, source: str
    ) -> None:
        from tutor.calibration.sketch import sketch_of
        from tutor.engine.lists import ListFinder

        self.haul = Haul()
        self._records, self._assignment, self._source = records, assignment, source
        lesson = lesson_of(assignment)
        items = lesson.items
        prompts = [item.prompt() for item in items]
        # An item that the lesson repeats has one take, in its first place.
        self._first_places = [item_place(items, n.text, n.corrections) or 0 for n in items]
        self._prompts = {place: prompts[place] for place in self._first_places}
        self._engine = engines.ready_for(lesson.language)
        self._options = ScoringOptions(assignment.strictness)
        self._finder = ListFinder(self._engine, prompts, self._options, sketch=sketch_of)
        files = records.imports.files(assignment.uuid)
        self._met = {(file.learner_id, file.digest) for file in files}
        self._met |= {(None, file.digest) for file in files}
        self._senders = {file.participant: file.learner_id for file in files if file.participant}
        self._import: int | None = None

    def collect(self, submission: Submission, progress: Progress) -> None:
        file, recording, problem = submission.file, None, None
        try:
            recording = _recording_of(file)
        except InputError as error:
            problem = error.message
        sound = recording.samples.tobytes() if recording else str(file.name).encode()
        digest, learner = hashlib.sha256(sound).hexdigest(), self._sender(submission)
        if (learner or not submission.name) and (learner and learner.id, digest) in self._met:
            self.haul.repeated += 1
            return
        found = _Findings(unheard=recording)
        if recording and (learner or submission.name):
            found = self.find(recording, submission.item, progress)
        with self._records.database.transaction():
            if self._import is None:
                self._import = self._records.imports.add(self._assignment.uuid, self._source).id
            learner = learner or self._added(submission, self._import)
            sender = learner.id if learner else None
            sent = SentFile(self._import, sender, str(file.name), digest, file.time)
            sent = replace(sent, participant=submission.participant, problem=problem)
            self.keep(sent, learner, recording, found)
        self._met.add((sent.learner_id, digest))
        self.haul.files += 1

    def find(self, recording: Recording, named: int | None, progress: Progress) -> _Findings:
        reading = self._finder.read(recording, progress)
        tries: dict[int, list[ItemTry]] = {}
        for place, its in zip(self._first_places, reading.tries, strict=True):
            if its:
                tries.setdefault(place, []).extend(its)
        named = 0 if len(self._prompts) == 1 and not tries else named
        if named is not None and len(tries) <= 1 and recording.seconds <= MAX_TAKE:
            tries = self._as_named(recording, self._first_places[named], tries)
        counted = {place: self._counted(its) for place, its in tries.items()}
        if len(counted) == len(self._prompts):
            return _Findings(counted)
        parts = [recording.between(each.start, each.end).samples for each in reading.other_speech]
        rest = Recording(np.concatenate(parts), recording.rate) if parts else None
        return _Findings(counted, rest if counted else recording)

    def keep(
        self, file: SentFile, learner: Learner | None, recording: Recording | None, found: _Findings
    ) -> None:
        """Inside a transaction."""
        records, lesson = self._records, self._assignment.uuid
        if learner and recording and not found.tries:
            file = replace(file, problem=Message("None of the items was found in it."))
        file_id = records.imports.add_file(file, found.unheard)
        if learner is None:
            return
        records.assignments.note_hand_in(lesson, learner, file.time)
        with ExitStack() as undo:
            for place, said in sorted(found.tries.items()):
                assert recording
                uuid, start = str(uuid4()), said.place.start
                undo.callback(records.takes.audio_path(uuid).unlink, missing_ok=True)
                take = takes.store(
                    records,
                    learner,
                    recording.between(start, said.place.end),
                    self._prompts[place],
                    source="file",
                    lesson=lesson,
                    uuid=uuid,
                    time=file.time - timedelta(seconds=recording.seconds - start),
                )
                takes.keep_result(records, take, said.result, said.sketch, self._options)
                records.imports.note_origin(take.id, Origin(file_id, start, said.doubtful))
            undo.pop_all()
        self.haul.takes += len(found.tries)

    def _as_named(
        self, recording: Recording, place: int, tries: dict[int, list["ItemTry"]]
    ) -> dict[int, list["ItemTry"]]:
        """A file named for "right", in which "light" is heard, is a poor "right"."""
        from tutor.engine.lists import ItemTry

        if place in tries:
            return tries
        result, sketch = takes.examine(self._engine, recording, self._prompts[place], self._options)
        whole = ItemTry(Stretch(0.0, recording.seconds), result, bool(tries), sketch)
        return {place: [whole]} if result.scores or not tries else tries

    def _counted(self, tries: Sequence["ItemTry"]) -> "ItemTry":
        def rank(each: "ItemTry") -> tuple[bool, bool, float]:
            scores, start = each.result.scores, each.place.start
            worth = {"first": -start, "last": start, "best": scores.overall if scores else 0}
            return scores is not None, not each.doubtful, worth[self._assignment.counts]

        return max(tries, key=rank)

    def _sender(self, submission: Submission) -> Learner | None:
        known = self._senders.get(_key(submission))
        return submission.learner or (self._records.learners.get(known) if known else None)

    def _added(self, submission: Submission, import_id: int) -> Learner | None:
        if not submission.name:
            return None
        records = self._records
        learner = add_learner(records, submission.name)
        records.imports.note_learner(import_id, learner)
        if school_class := class_of(records, self._assignment):
            records.classes.enrol(school_class, learner)
        self._senders[_key(submission)] = learner.id
        self.haul.learners.append(learner)
        return learner


def _key(submission: Submission) -> str:
    return submission.participant or f"named {submission.name.casefold()}"


def _recording_of(file: DeliveredFile) -> Recording:
    with file.on_disk() as path:
        try:
            return read_talk(path)
        except InputError as error:  # It names the unpacked copy.
            arguments = (file.name.name if a in (path, path.name) else a for a in error.arguments)
            raise InputError(error.template, *arguments) from error
