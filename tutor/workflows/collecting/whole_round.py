"""From a class's recordings to marks and feedback, with nothing set up and nothing kept."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from tutor.audio.files import write_wav
from tutor.core.assessment import Strictness
from tutor.core.errors import InputError
from tutor.core.progress import Progress, stage, unwatched
from tutor.records import DATABASE_NAME, Assignment, Records, has_records, open_records
from tutor.records.database import Database
from tutor.records.rating.calibrations import Calibrations
from tutor.workflows.bundles import file_name
from tutor.workflows.collecting.delivery import DeliveredFile, files_in
from tutor.workflows.collecting.phone_recordings import collect_recordings
from tutor.workflows.collecting.senders import Submission, submissions_of
from tutor.workflows.files.disk import writing
from tutor.workflows.files.tables import write_table
from tutor.workflows.marking.deciding import LooseEnd, audio_of, loose_ends
from tutor.workflows.marking.handing_back import (
    BLANK_WORKSHEET,
    FEEDBACK_ZIP,
    WORKSHEET,
    HandedBack,
    hand_back,
    make_folder,
)
from tutor.workflows.marking.moodle import Worksheet, read_worksheet
from tutor.workflows.marking.standings import Standing, standings
from tutor.workflows.people.learners import MAX_NAME_CHARACTERS
from tutor.workflows.people.roster import import_roster, read_roster
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.study.homework import lesson_of, set_homework
from tutor.workflows.teaching.authoring import save_lesson
from tutor.workflows.teaching.lesson_files import lesson_lines
from tutor.workflows.upkeep.archives import staging

ATTENTION = "needs-attention"


@dataclass(frozen=True, slots=True)
class Round:
    standings: list[Standing]
    loose_ends: list[LooseEnd]
    handed_back: HandedBack


def mark_class(
    source: Path,
    lesson_file: Path,
    folder: Path,
    *,
    roster: Path | None = None,
    worksheet: Path | None = None,
    strictness: Strictness = "standard",
    progress: Progress = unwatched,
) -> Round:
    """Whatever cannot be used is refused before the first recording is scored."""
    lines, files = lesson_lines(lesson_file), _without_output(files_in(source), folder)
    sheet = read_worksheet(worksheet) if worksheet else _worksheet_among(files)
    with staging() as scratch, Records(Database(scratch / DATABASE_NAME), scratch) as records:
        lesson = save_lesson(records, lesson_file.stem[:MAX_NAME_CHARACTERS], lines)
        if roster:
            import_roster(records, read_roster(roster), "Class")
        make_folder(folder)
        engines = BestEngine()
        _borrow_calibration(records, engines, lesson.language)
        work = set_homework(records, lesson, due=date.today(), strictness=strictness)
        sent = list(map(_named, submissions_of(files, lesson, records.learners.all())))
        scoring, writing_out = stage(progress, 0, 90), stage(progress, 90, 100)
        collect_recordings(records, engines, work, source.name, sent, scoring)
        collected = records.imports.files(work.uuid)
        if all(file.problem and not file.has_audio for file in collected):
            raise InputError("No recording could be read: {0}", collected[0].problem)
        done = hand_back(records, work, folder, worksheet=sheet, progress=writing_out)
        found = standings(records, work)
        ends = loose_ends(records, work, found)
        _write_loose_ends(records, work, ends, folder)
        return Round(found, ends, done)


def _borrow_calibration(records: Records, engines: BestEngine, language: str) -> None:
    """What the tutor has learnt from this computer's teacher holds here too."""
    if has_records():
        with open_records() as own:
            kept = Calibrations(own.database)
            if calibration := kept.in_force(language, engines.ready_for(language).model_version):
                arrays = kept.arrays_of(calibration) or b""
                Calibrations(records.database).replace(calibration, arrays)


def _without_output(files: Sequence[DeliveredFile], folder: Path) -> list[DeliveredFile]:
    """An earlier run may have written into the folder of recordings."""
    names = ATTENTION, "feedback", FEEDBACK_ZIP, WORKSHEET, BLANK_WORKSHEET
    own = {folder.resolve() / name for name in names}
    return [f for f in files if own.isdisjoint((f.source.resolve(), f.source.resolve().parent))]


def _named(submission: Submission) -> Submission:
    """With nobody to ask, a file that names no sender stands for a learner of its own."""
    own = submission.file.name.with_suffix("").as_posix()[-MAX_NAME_CHARACTERS:].strip()
    return replace(submission, name=submission.name or own or "?")


def _worksheet_among(files: Sequence[DeliveredFile]) -> Worksheet | None:
    """One that the teacher put beside the recordings. What a student sent is never taken for it."""
    for file in files:
        if file.name.suffix.lower() == ".csv" and "_assignsubmission_" not in str(file.name):
            with suppress(InputError), file.on_disk() as path:
                return read_worksheet(path)
    return None


def _write_loose_ends(
    records: Records, assignment: Assignment, ends: Sequence[LooseEnd], folder: Path
) -> None:
    items, rows = lesson_of(assignment).items, []
    written: dict[tuple[int | None, int], str] = {}
    for end in ends:
        who, item = end.learner.name if end.learner else "", end.item
        sound = end.take_id, end.file.id if end.file else 0
        if sound not in written and (audio := audio_of(records, end)):
            what = items[item].text if item is not None and end.take_id else "other speech"
            name = file_name(str(len(written) + 1), who, what, suffix=".wav")
            make_folder(folder / ATTENTION)
            with writing(folder / ATTENTION / name) as draft:
                write_wav(draft, audio)
            written[sound] = f"{ATTENTION}/{name}"
        text = None if item is None else items[item].text
        file = end.file.name if end.file else None
        rows.append((who, text, str(end.problem), file, written.get(sound)))
    write_table(folder / f"{ATTENTION}.csv", ("learner", "item", "problem", "file", "audio"), rows)
