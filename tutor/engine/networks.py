"""Running an ONNX network on one core."""

from pathlib import Path

import onnxruntime

from tutor.core.errors import TutorError
from tutor.core.units import Floats

onnxruntime.disable_telemetry_events()


class Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        # The arena never shrinks, so one long take would hold its memory for good.
        options.enable_cpu_mem_arena = False
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise TutorError(
                f"The model {path} is damaged; delete it and install again."
            ) from error
        self._inputs = [value.name for value in self._session.get_inputs()]

    def __call__(self, *inputs: Floats) -> list[Floats]:
        """Inputs and outputs are without the batch axis."""
        feed = {name: value[None] for name, value in zip(self._inputs, inputs, strict=True)}
        return [output[0] for output in self._session.run(None, feed)]
