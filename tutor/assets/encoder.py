"""Installing the Whisper encoder that the neural engine listens with."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.paths import data_folder
from tutor.core.progress import Progress

WHISPER_REPO = "openai/whisper-base"
DOWNLOAD_BYTES = 290_403_936
_SHA256 = "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"
# The number changes with the graph, so that heads never meet features they were not trained on.
_FILE_NAME = "whisper-base-encoder-1.onnx"


def encoder_path() -> Path:
    return data_folder() / "models" / _FILE_NAME


def encoder_installed() -> bool:
    return encoder_path().is_file()


def install_encoder(*, folder: Path | None = None, progress: Progress | None = None) -> None:
    """Build the int8 encoder from the hub's weights, or from a copy of them in `folder`."""
    if not encoder_installed():
        with fetched_weights(folder, progress) as weights:
            build_encoder(weights)


def fetched_weights(folder: Path | None, progress: Progress | None) -> AbstractContextManager[Path]:
    from tutor.assets.download import HubFile, fetched

    weights = HubFile(WHISPER_REPO, "model.safetensors", DOWNLOAD_BYTES, _SHA256)
    return fetched(weights, folder=folder, progress=progress)


def build_encoder(weights: Path) -> None:
    from tutor.assets.whisper_graph import encoder_graph

    with saving_model(encoder_path()) as draft:
        draft.write_bytes(encoder_graph(weights))


@contextmanager
def saving_model(path: Path) -> Iterator[Path]:
    try:
        with replacing(path) as draft:
            yield draft
    except OSError as error:
        raise TutorError("Cannot save {0}: {1}.", path.name, error.strerror) from error
