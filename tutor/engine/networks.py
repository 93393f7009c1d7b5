"""Running an ONNX network."""

from pathlib import Path

from tutor.assets.runtime import open_session
from tutor.core.errors import TutorError
from tutor.core.units import Floats


class Network:
    def __init__(self, path: Path, *, threads: int = 1) -> None:
        try:
            self._session = open_session(path, threads=threads)
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise TutorError(
                "The model {0} is damaged; delete it and install again.", path
            ) from error
        self._inputs = [value.name for value in self._session.get_inputs()]

    def __call__(self, *inputs: Floats) -> list[Floats]:
        """Inputs and outputs are without the batch axis."""
        feed = {name: value[None] for name, value in zip(self._inputs, inputs, strict=True)}
        return [output[0] for output in self._session.run(None, feed)]
