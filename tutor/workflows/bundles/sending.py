"""Writing bundles."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID, uuid4

import msgspec

from tutor.audio.files import write_wav
from tutor.core.errors import InputError
from tutor.core.progress import Progress, unwatched
from tutor.records import Assignment, Learner, Records, Take, TakeSummary
from tutor.records.belongings import Belongings
from tutor.workflows.bundles.contents import (
    INDEX,
    MAX_INDEX_BYTES,
    AssignmentBundle,
    Bundle,
    CommentsBundle,
    Feedback,
    PackedScript,
    PackedTake,
    Person,
    TakesBundle,
    audio_in,
    audio_member,
    feedback_of,
    file_name,
    size_limit,
)
from tutor.workflows.study.homework import lesson_of, takes_for
from tutor.workflows.upkeep.archives import packing, staging


def send_assignment(records: Records, assignment: Assignment, path: Path) -> None:
    lesson = lesson_of(assignment)
    with staging() as folder:
        voices: dict[str, UUID] = {}
        for text in {item.text for item in lesson.items}:
            if recording := records.voices.find(text, lesson.language):
                voices[text] = uuid4()
                write_wav(folder / str(voices[text]), recording)
        terms = assignment.due, assignment.strictness, assignment.counts
        bundle = AssignmentBundle(UUID(assignment.uuid), lesson, *terms, voices)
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
    takes = (records.takes.get(take.id) for take in reversed(records.takes.latest(learner)))
    packed = tuple(_packed(records, take, with_result=True) for take in takes)
    rows = Belongings(records.database).of(learner)
    bundle = TakesBundle(_person(learner), datetime.now(UTC), packed, rows=rows)
    _write(path, bundle, _audio(records, bundle), progress)
    return len(packed)


def send_comments(records: Records, learners: Sequence[Learner], folder: Path) -> list[Path]:
    """One file for each learner with any comment or ruling, so that none reads another's."""
    paths: list[Path] = []
    for learner in learners:
        feedback = {
            UUID(take.uuid): feedback_of(records.takes.get(take.id))
            for take in _marked_takes(records, learner)
        }
        if feedback:
            path = folder / file_name("Comments", learner.number or learner.uuid[:8], learner.name)
            if path in paths:
                path = path.with_stem(f"{path.stem} {learner.uuid[:8]}")
            _write(path, CommentsBundle(_person(learner), feedback), {})
            paths.append(path)
    return paths


def _marked_takes(records: Records, learner: Learner) -> list[TakeSummary]:
    """All homework goes too, so that a comment that was withdrawn is withdrawn there as well."""
    marked = records.takes.remarked(learner)
    return list({*marked, *records.takes.of_homework_set_here(learner)}) if marked else []


def _person(learner: Learner) -> Person:
    return Person(UUID(learner.uuid), learner.name, learner.number)


def _packed(records: Records, take: Take, *, with_result: bool = False) -> PackedTake:
    options = records.takes.options_of(take.id) if with_result else None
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
        assessment=take.assessment if options else None,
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
    if size > size_limit(bundle) or len(index) > MAX_INDEX_BYTES:
        raise InputError(
            "At {0:,.0f} MB this is too much for one bundle. Use a backup.", size / 1000000.0
        )
    with packing(path) as archive:
        archive.writestr(INDEX, index)
        for done, (uuid, file) in enumerate(audio.items(), 1):
            archive.write(file, audio_member(uuid))
            progress(done, len(audio))
