"""Installing and reading the whole of Whisper, which transcribes a talk that has no script."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile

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
    with _opened() as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def transcriber_is_sound() -> bool:
    with suppress(TutorError), _opened() as archive:
        return bool(archive.namelist()) and archive.testzip() is None
    return False


def install_transcriber(*, folder: Path | None = None, progress: Progress | None = None) -> None:
    """The encoder comes from the same weights, so it is built too where it is missing."""
    if transcriber_is_sound():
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


@contextmanager
def _opened() -> Iterator[ZipFile]:
    try:
        with ZipFile(transcriber_path()) as archive:
            if any(member.compress_type != ZIP_STORED for member in archive.infolist()):
                raise BadZipFile
            yield archive
    # A damaged header can claim a password.
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError) as error:
        raise TutorError(
            "The transcriber is damaged: run `tutor models install` to replace it."
        ) from error


def _build(weights: Path, tokenizer: Path) -> None:
    from tutor.assets.download import scratch_folder
    from tutor.assets.whisper_spec import convert

    with (
        scratch_folder() as scratch,
        encoder.saving_model(transcriber_path()) as draft,
        ZipFile(draft, "w", strict_timestamps=False) as archive,
    ):
        convert(weights, tokenizer, scratch)
        for path in (tokenizer, *sorted(scratch.iterdir())):
            archive.write(path, path.name)
