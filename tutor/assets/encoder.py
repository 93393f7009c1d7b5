"""Installing the Whisper encoder that the neural engine listens with."""

from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from tutor.core.errors import TutorError
from tutor.core.paths import data_folder, private_folder

DOWNLOAD_BYTES = 290_403_936
_SHA256 = "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"
# The number changes with the graph, so that heads never meet features they were not trained on.
_FILE_NAME = "whisper-base-encoder-1.onnx"


def encoder_path() -> Path:
    return data_folder() / "models" / _FILE_NAME


def encoder_installed() -> bool:
    return encoder_path().is_file()


def install_encoder(
    *, folder: Path | None = None, progress: Callable[[int, int], None] | None = None
) -> None:
    """Build the int8 encoder from the hub's weights, or from a copy of them in `folder`."""
    if encoder_installed():
        return
    from tutor.assets.download import HubFile, fetched
    from tutor.assets.whisper_graph import encoder_graph

    weights = HubFile("openai/whisper-base", "model.safetensors", DOWNLOAD_BYTES, _SHA256)
    with fetched(weights, folder=folder, progress=progress) as path:
        unfinished = private_folder("models") / f"{uuid4().hex}.part"
        try:
            unfinished.write_bytes(encoder_graph(path))
            unfinished.replace(encoder_path())
        except OSError as error:
            raise TutorError(f"Cannot save the neural model: {error.strerror}.") from error
        finally:
            unfinished.unlink(missing_ok=True)
