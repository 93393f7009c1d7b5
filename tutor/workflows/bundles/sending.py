"""Writing bundles."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from datetime import UTC, datetime
from pathlib import Path
from typing import cast
from uuid import UUID, uuid4

import msgspec

from tutor.audio.files import write_wav
from tutor.core.assessment import Assessment
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress, unwatched
from tutor.records import Assignment, Learner, Records, Take, TakeSummary
from tutor.records.figures.history import stored_bytes
from tutor.records.upkeep.belongings import Belongings
from tutor.workflows.bundles.contents import (
    INDEX,
    MAX_EXPORT_BYTES,
    MAX_INDEX_BYTES,
    AssignmentBundle,
    Bundle,
    CommentsBundle,
    Feedback,
    PackedMark,
    PackedScript,
    PackedTake,
    Person,
    TakesBundle,
    audio_in,
    audio_member,
    feedback_of,
    file_name,
    is_export,
    size_limit,
)
from tutor.workflows.rating.marks import marks_of
from tutor.workflows.study.homework import lesson_of, takes_for
from tutor.workflows.upkeep.archives import packing, staging

_BYTES_A_TAKE = 400  # Of its entry in the index, beside its result.


def send_assignment(records: Records, assignment: Assignment, path: Path) -> None:
    lesson = lesson_of(assignment)
    with staging() as folder:
        voices: dict[str, UUID] = {}
        for text in {item.text for item in lesson.items}:
            if recording := records.voices.find(text, lesson.language):
                voices[text] = uuid4()
                write_wav(folder / str(voices[text]), recording)
        terms = assignment.due, assignment.strictness, assignment.counts
        bundle = AssignmentBundle(
            UUID(assignment.uuid), lesson, *terms, voices, assignment.instructions
        )
        _write(path, bundle, {uuid: folder / str(uuid) for uuid in voices.values()})


def hand_in(records: Records, assignment: Assignment, learner: Learner, path: Path | None) -> None:
    """Every take of it, so that the first, the best or the last can count.

    Work that was set on this computer needs no file.
    """
    takes = takes_for(records, assignment, learner)
    if not takes:
        raise InputError("There is nothing to hand in yet: practise the assignment first.")
    time = max(datetime.now(UTC), takes[-1].time)
    if path:
        packed = tuple(_packed(records, records.takes.get(take.id)) for take in takes)
        bundle = TakesBundle(_person(learner), time, packed, UUID(assignment.uuid))
        _write(path, bundle, _audio(records, bundle))
    records.assignments.note_hand_in(assignment.uuid, learner, time)


def export_learner(
    records: Records, learner: Learner, path: Path, progress: Progress = unwatched
) -> int:
    """All that is the learner's but their PIN. Returns the number of takes."""
    summaries = records.takes.latest(learner)
    _check_export(records, summaries)
    takes = (records.takes.get(take.id) for take in reversed(summaries))
    packed = tuple(_packed(records, take, with_result=True) for take in takes)
    rows = Belongings(records.database).of(learner)
    # Elsewhere, a closed term's class would come back as a present one.
    closed = {each.name for each in records.classes.all() if each.term}
    rows["class_members"] = [n for n in rows["class_members"] if n["class_id"] not in closed]
    person = msgspec.structs.replace(_person(learner), email="".join(learner.email.split())[:254])
    bundle = TakesBundle(person, datetime.now(UTC), packed, rows=rows)
    _write(path, bundle, _audio(records, bundle), progress)
    return len(packed)


def send_comments(records: Records, learners: Sequence[Learner], folder: Path) -> list[Path]:
    """One file for each learner with a mark, a comment or a ruling, so none reads another's."""
    paths: list[Path] = []
    for learner in learners:
        marks = {
            UUID(each.assignment): PackedMark(each.mark, each.comment)
            for each in records.marks.of_learner(learner)
            if each.mark is not None
        }
        takes = _marked_takes(records, learner, has_marks=bool(marks))
        feedback = {UUID(take.uuid): feedback_of(records.takes.get(take.id)) for take in takes}
        judged = marks_of(records, takes)
        right = {UUID(take.uuid): judged[take.id] for take in takes if take.id in judged}
        if feedback:
            path = folder / file_name("Comments", learner.number or learner.uuid[:8], learner.name)
            if path in paths:
                path = path.with_stem(f"{path.stem} {learner.uuid[:8]}")
            _write(path, CommentsBundle(_person(learner), feedback, right, marks), {})
            paths.append(path)
    return paths


def _marked_takes(records: Records, learner: Learner, *, has_marks: bool) -> list[TakeSummary]:
    """All homework goes too, so that a comment that was withdrawn is withdrawn there as well."""
    marked, homework = records.takes.remarked(learner), records.takes.of_homework_set_here(learner)
    return list({*marked, *homework}) if marked or has_marks or marks_of(records, homework) else []


def _check_export(records: Records, takes: Sequence[TakeSummary]) -> None:
    """Before any result is read: that would take several times their size in memory."""
    index = stored_bytes(records, takes) + _BYTES_A_TAKE * len(takes)
    _check_size(index, MAX_INDEX_BYTES, Message("results"))
    paths = (records.takes.audio_path(take.uuid) for take in takes)
    audio = sum(path.stat().st_size for path in paths if path.is_file())
    _check_size(index + audio, MAX_EXPORT_BYTES, Message("recordings"))


def _check_size(size: int, limit: int, what: Message) -> None:
    if size > limit:
        raise InputError(
            "One file can hold {0:,.0f} MB of {1}, and these have {2:,.0f} MB. Use a backup.",
            limit / 1e6,
            what,
            size / 1e6,
        )


def _person(learner: Learner) -> Person:
    return Person(UUID(learner.uuid), learner.name, learner.number)


def _packed(records: Records, take: Take, *, with_result: bool = False) -> PackedTake:
    options = records.takes.options_of(take.id) if with_result else None
    # Encoded at once: as objects, a whole history would take four times the memory.
    result = msgspec.Raw(msgspec.json.encode(take.assessment)) if options else None
    return PackedTake(
        UUID(take.uuid),
        take.time,
        take.text,
        take.language,
        take.corrections,
        take.source,
        take.seconds,
        take.lesson,
        has_audio=records.takes.audio_path(take.uuid).is_file(),
        options=options,
        assessment=cast("Assessment", result) if options else None,
        feedback=feedback_of(take) if with_result else Feedback(),
        script=PackedScript(*astuple(take.script)) if take.script else None,
    )


def _audio(records: Records, bundle: TakesBundle) -> dict[UUID, Path]:
    return {uuid: records.takes.audio_path(str(uuid)) for uuid in audio_in(bundle)}


def _write(
    path: Path, bundle: Bundle, audio: Mapping[UUID, Path], progress: Progress = unwatched
) -> None:
    index = msgspec.json.encode(bundle)
    size = len(index) + sum(file.stat().st_size for file in audio.values())
    _check_size(len(index), MAX_INDEX_BYTES, Message("results"))
    _check_size(size, size_limit(bundle), Message("recordings"))
    # The others are for someone else, who may fetch them from a shared folder.
    with packing(path, private=is_export(bundle)) as archive:
        archive.writestr(INDEX, index)
        for done, (uuid, file) in enumerate(audio.items(), 1):
            archive.write(file, audio_member(uuid))
            progress(done, len(audio))
