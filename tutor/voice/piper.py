"""A Piper voice, driven by phonemes."""

import json
from pathlib import Path

import numpy as np

from tutor.assets.runtime import one_core_session
from tutor.core.errors import TutorError
from tutor.core.recording import Recording

_HOP = 256  # Samples in a frame.


class PiperVoice:
    def __init__(self, model: Path, config: Path) -> None:
        try:
            settings = json.loads(config.read_bytes())
            self._rate: int = settings["audio"]["sample_rate"]
            self._ids: dict[str, list[int]] = settings["phoneme_id_map"]
            self._session = one_core_session(_with_lengths(model))
        except ImportError:
            raise
        except Exception as error:  # The errors of protobuf and onnxruntime share no other base.
            raise TutorError(
                "The English voice is damaged: open the tutor's window afresh, or run "
                "`tutor models install`."
            ) from error

    def say(
        self,
        phonemes: str,
        *,
        speed: float = 1.0,
        noise: float = 0.0,
        between: tuple[str, str] = ("", ""),
    ) -> Recording:
        """`phonemes` are in eSpeak's IPA. Without `noise`, every reading is the same.

        The phonemes in `between` are spoken before and after, and then cut away.
        """
        before, after = between
        symbols = "_".join(f"^{before}{phonemes}{after}$")
        ids = [number for symbol in symbols for number in self._ids[symbol]]
        inputs = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([noise, 1 / speed, noise], dtype=np.float32),
        }
        samples, frames = (output.ravel() for output in self._session.run(None, inputs))
        # Blanks stand between the symbols, and a sound starts in the blank before it.
        start = frames[: 2 * len(before)]
        tail = frames[-2 * len(after) - 2 :] if after else frames[:0]
        end = len(samples) - int(tail.sum()) * _HOP
        return Recording(samples[int(start.sum()) * _HOP : end], self._rate)


def _with_lengths(model: Path) -> bytes:
    """The voice with one more output: each symbol's length in frames."""
    import onnx

    voice = onnx.load(model)
    rounding = next(node for node in voice.graph.node if node.op_type == "Ceil")
    voice.graph.output.add().name = rounding.output[0]
    return voice.SerializeToString()
