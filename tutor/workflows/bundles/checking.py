"""Reading a bundle whole, and refusing it for any fault, before anything is kept."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID
from zipfile import ZipFile

import msgspec

from tutor.core.errors import InputError
from tutor.core.units import Seconds
from tutor.workflows.bundles.contents import (
    FORMAT,
    INDEX,
    MAX_AUDIO_BYTES,
    MAX_EXPORT_BYTES,
    MAX_INDEX_BYTES,
    AssignmentBundle,
    Bundle,
    TakesBundle,
    audio_in,
    audio_member,
    size_limit,
)
from tutor.workflows.bundles.rows import check_rows
from tutor.workflows.bundles.soundness import YEARS, is_sound, longest_audio
from tutor.workflows.files.disk import unpacked_bytes
from tutor.workflows.people.learners import clean_name, clean_number, clean_title
from tutor.workflows.teaching.authoring import MAX_ITEMS
from tutor.workflows.upkeep.archives import check_room, extract, staging, unpacking

# Real results shrink about fourfold. Far beyond that, a small file would fill the memory.
_MOST_SHRINKING, _HARMLESS_BYTES = 100, 10_000_000
_LONGEST_CAUSE = 200
_RATES = range(1000, 768_001)


class _Format(msgspec.Struct):
    format: int


@dataclass(frozen=True, slots=True)
class Opened:
    bundle: Bundle
    audio: dict[UUID, Path]
    """Checked files, which last until the bundle is closed."""


@contextmanager
def opened(path: Path) -> Iterator[Opened]:
    """An InputError in the block refuses the bundle by name too."""
    with staging() as folder:
        with unpacking(path) as archive:
            bundle = _index(archive, path.name)
            audio = {uuid: folder / f"{uuid}.wav" for uuid in audio_in(bundle)}
            if sorted(archive.namelist()) != sorted([INDEX, *map(audio_member, audio)]):
                raise InputError("{0} is refused: it lacks files, or has strange ones.", path.name)
            check_room(archive)
            for uuid, file in audio.items():
                _check_size(
                    path.name, archive.getinfo(audio_member(uuid)).file_size, MAX_AUDIO_BYTES
                )
                extract(archive, audio_member(uuid), file)
        try:
            _check(bundle)
            takes = {t.uuid: t for t in bundle.takes} if isinstance(bundle, TakesBundle) else {}
            for uuid, file in audio.items():
                _check_audio(file, longest_audio(takes.get(uuid)))
            yield Opened(bundle, audio)
        except InputError as error:
            raise InputError("{0} is refused: {1}", path.name, error) from error


def _index(archive: ZipFile, name: str) -> Bundle:
    if INDEX not in archive.namelist():
        raise InputError("{0} is not a bundle of the tutor's.", name)
    _check_size(name, unpacked_bytes(archive), MAX_EXPORT_BYTES)
    size, packed = archive.getinfo(INDEX).file_size, archive.getinfo(INDEX).compress_size
    _check_size(name, size, min(MAX_INDEX_BYTES, max(_HARMLESS_BYTES, _MOST_SHRINKING * packed)))
    with archive.open(INDEX) as member:
        index = member.read(size + 1)
    try:
        if msgspec.json.decode(index, type=_Format).format > FORMAT:
            raise InputError("{0} was made by a newer tutor. Update this one to open it.", name)
        bundle: Bundle = msgspec.json.decode(index, type=Bundle)
    except msgspec.MsgspecError as error:
        cause = " ".join(str(error).split())[:_LONGEST_CAUSE]
        raise InputError("{0} is damaged: {1}.", name, cause) from error
    _check_size(name, unpacked_bytes(archive), size_limit(bundle))
    return bundle


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            "{0} is too big: it unpacks to {1:,.0f} MB, where the limit is {2:,.0f} MB.",
            name,
            size / 1000000.0,
            limit / 1000000.0,
        )


def _check_audio(file: Path, longest: Seconds) -> None:
    try:
        with file.open("rb") as stream, wave.open(stream) as wav:
            frames, rate = wav.getnframes(), wav.getframerate()
            plain = (wav.getnchannels(), wav.getsampwidth()) == (1, 2)
    except (wave.Error, EOFError, RuntimeError) as error:
        raise InputError("One of its recordings is not a WAV file.") from error
    if not (
        plain and rate in _RATES and frames / rate <= longest and 2 * frames < file.stat().st_size
    ):
        raise InputError("One of its recordings is damaged or too long.")


def _check(bundle: Bundle) -> None:
    if isinstance(bundle, AssignmentBundle):
        _check_assignment(bundle)
        return
    clean_name(bundle.learner.name)
    clean_number(bundle.learner.number)
    if isinstance(bundle, TakesBundle):
        repeats = len(bundle.takes) - len({take.uuid for take in bundle.takes})
        if repeats or bundle.time.year not in YEARS or not all(map(is_sound, bundle.takes)):
            raise InputError("One of its takes is damaged.")
        check_rows(bundle.rows)


def _check_assignment(bundle: AssignmentBundle) -> None:
    lesson = bundle.lesson
    languages = {lesson.language, *(item.language for item in lesson.items)}
    if (
        lesson.id != str(bundle.uuid)
        or not 0 < len(lesson.items) <= MAX_ITEMS
        or len(languages) > 1
        or not set(bundle.voices) <= {item.text for item in lesson.items}
    ):
        raise InputError("Its lesson is damaged.")
    clean_title(lesson.title)
    for item in lesson.items:
        item.prompt()
