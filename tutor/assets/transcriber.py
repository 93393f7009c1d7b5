"""Installing and reading Whisper's decoder, which transcribes a talk that has no script."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from tutor.assets import encoder
from tutor.assets.download import HubFile, fetched
from tutor.core.errors import InputError, TutorError
from tutor.core.paths import data_folder
from tutor.core.progress import Progress

TOKENIZER, MEMORY, STEP = "tokenizer.json", "memory.onnx", "step.onnx"
_TOKENIZER = HubFile(
    *encoder.WHISPER,
    TOKENIZER,
    2_480_466,
    "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
)
# The table of contents and the decoder's tensors; the gain and bias of the encoder's last step.
_WEIGHTS = replace(
    encoder.WEIGHTS,
    sha256="5bf85edb000ca83bb2c7b15ab2021dfee494a653735a48e8f2813cd65167186b",
    spans=(range(208_041_568), range(214_754_912, 214_759_008)),
)
DOWNLOAD_BYTES = _TOKENIZER.size + _WEIGHTS.download_bytes
# One archive arrives whole or not at all, and its checksums show damage that would be misheard.
_FILE_NAME = "whisper-base-transcriber-2.zip"


def transcriber_path() -> Path:
    return data_folder() / "models" / _FILE_NAME


def outdated_path() -> Path:
    """Version 0.2's transcriber, which needed another library to run."""
    return transcriber_path().with_name("whisper-base-transcriber-1.zip")


def transcriber_installed() -> bool:
    return transcriber_path().is_file()


def transcriber_files() -> dict[str, bytes]:
    """The decoder's two networks and the tokenizer, by name."""
    if transcriber_installed():
        with _opened() as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        if encoder.encoder_installed():
            return files
    raise InputError(
        "A talk with no script needs the transcriber: run `tutor models install --transcriber`, "
        "or give the script."
    )


def transcriber_is_sound() -> bool:
    with suppress(TutorError), _opened() as archive:
        return bool(archive.namelist()) and archive.testzip() is None
    return False


def install_transcriber(*, folder: Path | None = None, progress: Progress | None = None) -> None:
    """From the hub, or from anywhere in `folder`. The encoder is a download of its own."""
    if transcriber_is_sound():
        return
    from tutor.assets.whisper_decoder import decoder_graphs

    def report(done: int, _total: int) -> None:
        if progress:
            progress(_TOKENIZER.size + done, DOWNLOAD_BYTES)

    with (
        fetched(_TOKENIZER, folder=folder) as tokenizer,
        fetched(_WEIGHTS, folder=folder, progress=report) as weights,
        encoder.saving_model(transcriber_path()) as draft,
        ZipFile(draft, "w", strict_timestamps=False) as archive,
    ):
        archive.write(tokenizer, TOKENIZER)
        for name, graph in zip((MEMORY, STEP), decoder_graphs(weights), strict=True):
            archive.writestr(name, graph)
    with suppress(OSError):
        outdated_path().unlink()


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
