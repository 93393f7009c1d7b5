"""The talk that the presentations page is showing, and those that are being scored."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tutor.core.progress import Progress
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.records import Learner, Source
from tutor.ui.services.jobs import Job, Jobs
from tutor.ui.services.workspace import Workspace
from tutor.ui.talk.prepared import Prepared, prepare
from tutor.workflows.practice.rehearsals import Rehearsal, first_fixes, open_talk, rehearsal_of
from tutor.workflows.scoring import talks
from tutor.workflows.upkeep.downloads import is_installed


@dataclass(frozen=True, slots=True)
class TalkDraft:
    title: str = ""
    script: str = ""
    time_limit: Seconds | None = None


@dataclass(slots=True)
class Scoring:
    job: Job
    share_done: float | None = None
    """None until it has begun."""


class TalkSession(QObject):
    """A talk that is left for another, or for another learner, is still saved and scored."""

    changed = Signal()
    advanced = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.prepared: Prepared | None = None
        self.loading = False
        self.problem = ""
        self.corrections: dict[str, str] = {}
        """Transcripts as they were corrected, by the take's UUID, until they have been scored."""
        self._workspace, self._records = workspace, workspace.records
        self._scorings: dict[str, Scoring] = {}
        self._turn = 0

    @property
    def rehearsal(self) -> Rehearsal | None:
        return self.prepared.rehearsal if self.prepared else None

    @property
    def scoring(self) -> Scoring | None:
        """Of the talk that is shown."""
        return self._scorings.get(self.rehearsal.take.uuid) if self.rehearsal else None

    def clear(self) -> None:
        self._begin(loading=False)

    def refuse(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()

    def keep_recording(self, learner: Learner, draft: TalkDraft, recording: Recording) -> None:
        # On the thread that then offers back any recording that it does not find saved.
        self._submit(self._workspace.jobs, learner, draft, recording)

    def keep_file(self, learner: Learner, draft: TalkDraft, path: Path) -> None:
        self._submit(self._workspace.file_jobs, learner, draft, path)

    def open(self, take_id: int) -> None:
        turn = self._begin(loading=True)
        self._workspace.file_jobs.run(
            lambda: self._prepare(open_talk(self._records, take_id)),
            done=partial(self._end, turn),
            failed=partial(self._end, turn, None),
        )

    def reread(self) -> None:
        """Show the talk as it is stored now."""
        if old := self.rehearsal:
            take_id, recording, records = old.take.id, old.recording, self._records
            self._workspace.file_jobs.run(
                lambda: self._prepare(rehearsal_of(records.takes.get(take_id), recording)),
                done=partial(self._end, self._turn),
                failed=partial(self._end, self._turn, None),
            )

    def score(self, transcript: str | None = None) -> None:
        """Score the talk that is shown, against a corrected transcript if there is one."""
        if (rehearsal := self.rehearsal) and rehearsal.recording and not self.scoring:
            if transcript is not None:
                self.corrections[rehearsal.take.uuid] = transcript
            self.problem = ""
            self._score(rehearsal)

    def cancel(self) -> None:
        if (rehearsal := self.rehearsal) and self.scoring:
            self._scorings.pop(rehearsal.take.uuid).job.cancel()
            # It may have got as far as a transcript, or even to the end.
            self._workspace.long_jobs.run(lambda: None, done=self._announce)
            self.changed.emit()

    def _prepare(self, rehearsal: Rehearsal) -> Prepared:
        workspace = self._workspace
        fixes = first_fixes(
            rehearsal,
            first_language=workspace.profile.first_language,
            interface=workspace.interface,
            romanise=workspace.settings.romaji,
        )
        return prepare(rehearsal, fixes)

    def _begin(self, *, loading: bool) -> int:
        self._turn += 1
        self.prepared, self.loading, self.problem = None, loading, ""
        self.changed.emit()
        return self._turn

    def _end(self, turn: int, prepared: Prepared | None, problem: str = "") -> None:
        if turn == self._turn:
            self.prepared, self.loading = prepared, False
            self.refuse(problem or self.problem)

    def _submit(
        self, jobs: Jobs, learner: Learner, draft: TalkDraft, sound: Recording | Path
    ) -> None:
        def work() -> Prepared:
            source: Source = "file" if isinstance(sound, Path) else "microphone"
            recording = talks.talk_in(sound) if isinstance(sound, Path) else sound
            take = talks.store_talk(
                self._records,
                learner,
                recording,
                talks.words_to_say(draft.script),
                source=source,
                title=draft.title,
                time_limit=draft.time_limit,
            )
            return self._prepare(rehearsal_of(take, recording))

        def saved(prepared: Prepared) -> None:
            if draft.script or is_installed("transcriber"):
                self._score(prepared.rehearsal)
            self._end(turn, prepared)
            self._workspace.takes_changed.emit()

        # A recording arrives a moment after it stops, which a change of learner also does.
        turn = self._begin(loading=True) if learner.id == self._workspace.learner.id else -1
        jobs.run(work, done=saved, failed=partial(self._end, turn, None))

    def _score(self, rehearsal: Rehearsal) -> None:
        workspace, take, recording = self._workspace, rehearsal.take, rehearsal.recording
        options, transcript = workspace.settings.scoring, self.corrections.get(take.uuid)
        assert recording

        def work(progress: Progress) -> Prepared:
            progress(0, 1)
            engine = workspace.own_engine().ready_for(take.language)
            scored = talks.score_talk(
                self._records,
                engine,
                take,
                recording,
                options,
                transcript=transcript,
                progress=progress,
            )
            return self._prepare(rehearsal_of(scored, recording))

        def advance(done: int, total: int) -> None:
            self._scorings[take.uuid].share_done = done / max(total, 1)
            self.advanced.emit()

        job = workspace.long_jobs.run_with_progress(
            work, progress=advance, done=self._scored, failed=partial(self._failed, take.uuid)
        )
        self._scorings[take.uuid] = Scoring(job)
        self.changed.emit()

    def _scored(self, prepared: Prepared) -> None:
        uuid = prepared.rehearsal.take.uuid
        del self._scorings[uuid]
        self.corrections.pop(uuid, None)
        if self._is_shown(uuid):
            self._end(self._turn, prepared)
        self._workspace.takes_changed.emit()

    def _failed(self, uuid: str, problem: str) -> None:
        del self._scorings[uuid]
        if self._is_shown(uuid):
            self.refuse(problem)
        self._announce()

    def _announce(self, _: None = None) -> None:
        if self.rehearsal and not self.rehearsal.text:
            self.reread()
        self._workspace.takes_changed.emit()

    def _is_shown(self, uuid: str) -> bool:
        return bool(self.rehearsal and self.rehearsal.take.uuid == uuid)
