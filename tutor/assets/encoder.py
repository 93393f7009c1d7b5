"""Installing the Whisper encoder that the neural engine listens with."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.assets.download import HubFile, fetched
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.paths import data_folder
from tutor.core.progress import Progress

WHISPER = ("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb")
"""The hub's repository and revision."""
# The file's table of contents, and the encoder's tensors, which end it.
WEIGHTS = HubFile(
    *WHISPER,
    "model.safetensors",
    290_403_936,
    "7fe0bb3bd3e1d6c3594bd55672ad680a533781f836b0543af16a07919277a9e4",
    (range(28_256), range(208_041_568, 290_403_936)),
)
DOWNLOAD_BYTES = WEIGHTS.download_bytes
# The number changes with the graph, so that heads never meet features they were not trained on.
_FILE_NAME = "whisper-base-encoder-1.onnx"


def encoder_path() -> Path:
    return data_folder() / "models" / _FILE_NAME


def encoder_installed() -> bool:
    return encoder_path().is_file()


def install_encoder(*, folder: Path | None = None, progress: Progress | None = None) -> None:
    """Build the int8 encoder from the hub's weights, or from a copy of them in `folder`."""
    if encoder_installed():
        return
    from tutor.assets.whisper_graph import encoder_graph

    with (
        fetched(WEIGHTS, folder=folder, progress=progress) as weights,
        saving_model(encoder_path()) as draft,
    ):
        draft.write_bytes(encoder_graph(weights))


@contextmanager
def saving_model(path: Path) -> Iterator[Path]:
    try:
        with replacing(path) as draft:
            yield draft
    except OSError as error:
        raise TutorError("Cannot save {0}: {1}.", path.name, error.strerror) from error
