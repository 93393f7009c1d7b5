"""The English reference voices, which are downloaded. The Japanese ones come with Open JTalk."""

import shutil
from contextlib import suppress
from pathlib import Path

from tutor.assets.download import HubFile, fetched
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.paths import data_folder
from tutor.core.progress import Progress
from tutor.core.voices import VoiceName

VOICES_REPO = "rhasspy/piper-voices"
VOICES_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"


def _pinned(speaker: str, model: tuple[int, str], settings: tuple[int, str]) -> list[HubFile]:
    """From each file's size and digest."""
    path = f"en/en_US/{speaker}/medium/en_US-{speaker}-medium.onnx"
    return [
        HubFile(VOICES_REPO, VOICES_REVISION, path, *model),
        HubFile(VOICES_REPO, VOICES_REVISION, f"{path}.json", *settings),
    ]


FILES: dict[VoiceName, list[HubFile]] = {
    "woman": _pinned(
        "ljspeech",
        (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        (4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    "man": _pinned(
        "john",
        (63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        (4_965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
}


def download_bytes(voice: VoiceName) -> int:
    return sum(file.size for file in FILES[voice])


def voice_files(voice: VoiceName = "woman") -> list[Path]:
    """Where the model and its settings are once installed."""
    return [_place(file) for file in FILES[voice]]


def voice_installed(voice: VoiceName = "woman") -> bool:
    return all(
        _place(file).is_file() and _place(file).stat().st_size == file.size for file in FILES[voice]
    )


def voice_is_sound(voice: VoiceName = "woman") -> bool:
    with suppress(OSError):
        return all(file.matches(_place(file)) for file in FILES[voice])
    return False


def install_voice(
    *, voice: VoiceName = "woman", folder: Path | None = None, progress: Progress | None = None
) -> None:
    """Get the files that are missing or damaged, from the hub or from anywhere in `folder`."""
    finished = 0

    def report(done: int, _total: int) -> None:
        if progress:
            progress(finished + done, download_bytes(voice))

    for file in FILES[voice]:
        if not file.matches(_place(file)):
            with fetched(file, folder=folder, progress=report) as source:
                _copy_whole(source, _place(file))
        finished += file.size


def _place(file: HubFile) -> Path:
    return data_folder() / "models" / file.name


def _copy_whole(source: Path, target: Path) -> None:
    try:
        with replacing(target) as draft:
            shutil.copyfile(source, draft)
    except OSError as error:
        raise TutorError("Cannot write {0}: {1}.", target, error.strerror) from error
