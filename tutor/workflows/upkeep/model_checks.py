"""Finding downloaded models that have been damaged since they were installed.

A model with a spoilt block still loads, and would blame correct speakers without a word.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.assets import encoder, transcriber, voice
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.paths import data_folder
from tutor.workflows.upkeep.downloads import Part, is_installed


def damaged_parts() -> tuple[Part, ...]:
    """It reads every file whole, so call it off the UI thread."""
    return tuple(
        part for part, is_sound in _CHECKS.items() if is_installed(part) and not is_sound()
    )


def remove_part(part: Part) -> None:
    """So that it counts as not installed, and can be downloaded again."""
    files = {
        "voice": voice.voice_files(),
        "man's voice": voice.voice_files("man"),
        "encoder": [encoder.encoder_path()],
        "transcriber": [transcriber.transcriber_path()],
    }
    for path in files[part]:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise TutorError("Cannot delete {0}: {1}.", path, error.strerror) from error


def _encoder_is_sound() -> bool:
    """It is built on this computer, so its digest is noted when it is first seen to load."""
    path, note = encoder.encoder_path(), data_folder() / "models.sha256"
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        stamp = f" {path.name} {path.stat().st_mtime_ns}"
    except OSError:
        return False
    with suppress(OSError, UnicodeError):
        if (noted := note.read_text("ascii")).endswith(stamp):
            return noted == digest + stamp
    if not _loads(path):
        return False
    with suppress(OSError), replacing(note) as draft:
        draft.write_text(digest + stamp, "ascii")
    return True


def _loads(path: Path) -> bool:
    from tutor.engine.networks import Network

    with suppress(TutorError):
        return bool(Network(path))
    return False


_CHECKS: dict[Part, Callable[[], bool]] = {
    "voice": voice.voice_is_sound,
    "man's voice": partial(voice.voice_is_sound, "man"),
    "encoder": _encoder_is_sound,
    "transcriber": transcriber.transcriber_is_sound,
}
