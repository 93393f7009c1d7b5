"""The two things that are downloaded: the English reference voice and the neural model."""

from collections.abc import Callable, Sequence
from typing import Literal

from tutor.assets import encoder, voice

Part = Literal["voice", "encoder"]

_BYTES: dict[Part, int] = {"voice": voice.DOWNLOAD_BYTES, "encoder": encoder.DOWNLOAD_BYTES}


def missing_parts() -> tuple[Part, ...]:
    """The smaller first, so that it is of use sooner."""
    installed = {"voice": voice.voice_installed(), "encoder": encoder.encoder_installed()}
    return tuple(part for part in _BYTES if not installed[part])


def download_bytes(parts: Sequence[Part]) -> int:
    return sum(_BYTES[part] for part in parts)


def install_parts(parts: Sequence[Part], progress: Callable[[int, int], None]) -> None:
    """`progress` counts the bytes of all the parts together."""
    installers = {"voice": voice.install_voice, "encoder": encoder.install_encoder}
    finished = 0

    def report(done: int, _total: int) -> None:
        progress(finished + done, download_bytes(parts))

    for part in parts:
        installers[part](progress=report)
        finished += _BYTES[part]
