"""What is downloaded: the English reference voices, the neural model and the transcriber."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from tutor.assets import encoder, transcriber, voice
from tutor.core.progress import Progress

Part = Literal["voice", "man's voice", "encoder", "transcriber"]

_BYTES: dict[Part, int] = {
    "voice": voice.download_bytes("woman"),
    "man's voice": voice.download_bytes("man"),
    "encoder": encoder.DOWNLOAD_BYTES,
    "transcriber": transcriber.DOWNLOAD_BYTES,
}
# The smaller first, so that it is of use sooner. The transcriber waits for a talk with no script,
# and the man's voice until it is asked for.
_OFFERED: tuple[Part, ...] = ("voice", "encoder")


def is_installed(part: Part) -> bool:
    checks: dict[Part, Callable[[], bool]] = {
        "voice": voice.voice_installed,
        "man's voice": partial(voice.voice_installed, "man"),
        "encoder": encoder.encoder_installed,
        "transcriber": transcriber.transcriber_installed,
    }
    return checks[part]()


def missing_parts() -> tuple[Part, ...]:
    """Of those that every user is offered."""
    return tuple(part for part in _OFFERED if not is_installed(part))


def had_transcriber() -> bool:
    """Whether this computer has one, even if it is damaged or out of date."""
    return transcriber.transcriber_installed() or transcriber.outdated_path().exists()


def download_bytes(parts: Sequence[Part]) -> int:
    return sum(_BYTES[part] for part in _downloads(parts))


def install_part(part: Part, folder: Path | None, progress: Progress) -> None:
    """From the hub, or from anywhere in `folder`."""
    _installer(part)(folder=folder, progress=progress)


def install_parts(parts: Sequence[Part], progress: Progress) -> None:
    """`progress` counts the bytes of all the parts together."""
    finished, total = 0, download_bytes(parts)

    def report(done: int, _total: int) -> None:
        progress(finished + done, total)

    for part in _downloads(parts):
        _installer(part)(progress=report)
        finished += _BYTES[part]


def _installer(part: Part) -> Callable[..., None]:
    installers: dict[Part, Callable[..., None]] = {
        "voice": voice.install_voice,
        "man's voice": partial(voice.install_voice, voice="man"),
        "encoder": encoder.install_encoder,
        "transcriber": transcriber.install_transcriber,
    }
    return installers[part]


def _downloads(parts: Sequence[Part]) -> list[Part]:
    """The transcriber listens with the encoder."""
    needed: list[Part] = ["encoder"] if "transcriber" in parts else []
    return list(dict.fromkeys([*parts, *(part for part in needed if not is_installed(part))]))
