"""The English reference voice, which is downloaded. The Japanese one comes with Open JTalk."""

import shutil
from contextlib import suppress
from pathlib import Path

from tutor.assets.download import HubFile, fetched
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.paths import data_folder
from tutor.core.progress import Progress

VOICES_REPO = "rhasspy/piper-voices"
VOICES_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_FILES = (
    HubFile(
        VOICES_REPO,
        VOICES_REVISION,
        _MODEL,
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
    HubFile(
        VOICES_REPO,
        VOICES_REVISION,
        f"{_MODEL}.json",
        4_972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
)
DOWNLOAD_BYTES = sum(file.size for file in _FILES)


def voice_files() -> list[Path]:
    """Where the model and its settings are once installed."""
    return [_place(file) for file in _FILES]


def cuttable_path(model: Path) -> Path:
    """Where the voice keeps its own version of a model. The number changes with that version."""
    return model.with_suffix(".cuttable-1.onnx")


def voice_installed() -> bool:
    return all(
        _place(file).is_file() and _place(file).stat().st_size == file.size for file in _FILES
    )


def voice_is_sound() -> bool:
    with suppress(OSError):
        return all(file.matches(_place(file)) for file in _FILES)
    return False


def install_voice(*, folder: Path | None = None, progress: Progress | None = None) -> None:
    """Get the files that are missing or damaged, from the hub or from anywhere in `folder`."""
    finished = 0

    def report(done: int, _total: int) -> None:
        if progress:
            progress(finished + done, DOWNLOAD_BYTES)

    for file in _FILES:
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
