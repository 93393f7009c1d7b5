"""Installing and reading the whole of Whisper, which transcribes a talk that has no script."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from tutor.assets import encoder
from tutor.core.errors import InputError, TutorError
from tutor.core.paths import data_folder
from tutor.core.progress import Progress

TOKENIZER = "tokenizer.json"
_TOKENIZER_BYTES = 2_480_466
_TOKENIZER_SHA256 = "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
DOWNLOAD_BYTES = _TOKENIZER_BYTES + encoder.DOWNLOAD_BYTES
# One archive arrives whole or not at all, and its checksums show damage that would be misheard.
_FILE_NAME = "whisper-base-transcriber-1.zip"


def transcriber_path() -> Path:
    return data_folder() / "models" / _FILE_NAME


def transcriber_installed() -> bool:
    return transcriber_path().is_file()


def transcriber_files() -> dict[str, bytes]:
    """CTranslate2's files and the tokenizer, by name."""
    if not transcriber_installed():
        raise InputError(
            "A talk with no script needs the transcriber: run `tutor models install`, "
            "or give the script."
        )
    try:
        with ZipFile(transcriber_path()) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    # A damaged header can claim a password, or a compression that does not exist.
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError) as error:
        raise TutorError(
            "The transcriber is damaged: run `tutor models install` to replace it."
        ) from error


def install_transcriber(*, folder: Path | None = None, progress: Progress | None = None) -> None:
    """The encoder comes from the same weights, so it is built too where it is missing."""
    if _is_sound():
        return
    from tutor.assets.download import HubFile, fetched

    def report(done: int, _total: int) -> None:
        if progress:
            progress(_TOKENIZER_BYTES + done, DOWNLOAD_BYTES)

    file = HubFile(encoder.WHISPER_REPO, TOKENIZER, _TOKENIZER_BYTES, _TOKENIZER_SHA256)
    with (
        fetched(file, folder=folder) as tokenizer,
        encoder.fetched_weights(folder, report) as weights,
    ):
        if not encoder.encoder_installed():
            encoder.build_encoder(weights)
        _build(weights, tokenizer)


def _is_sound() -> bool:
    try:
        return bool(transcriber_files())
    except TutorError:
        return False


def _build(weights: Path, tokenizer: Path) -> None:
    from tutor.assets.whisper_spec import convert

    with (
        encoder.saving_model(transcriber_path()) as draft,
        TemporaryDirectory(prefix="download-", dir=draft.parent) as scratch,
        ZipFile(draft, "w", strict_timestamps=False) as archive,
    ):
        convert(weights, tokenizer, Path(scratch))
        for path in (tokenizer, *sorted(Path(scratch).iterdir())):
            archive.write(path, path.name)
