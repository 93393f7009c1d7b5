"""A Piper voice, driven by phonemes."""

import json
from pathlib import Path

import numpy as np
import onnxruntime

from tutor.core.recording import Recording


def one_core_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class PiperVoice:
    def __init__(self, model: Path, config: Path) -> None:
        settings = json.loads(config.read_bytes())
        self._rate: int = settings["audio"]["sample_rate"]
        self._ids: dict[str, list[int]] = settings["phoneme_id_map"]
        self._session = one_core_session(model)

    def say(self, phonemes: str, *, speed: float = 1.0, noise: float = 0.0) -> Recording:
        """`phonemes` are in eSpeak's IPA. Without `noise`, every reading is the same."""
        ids = [number for symbol in "_".join(f"^{phonemes}$") for number in self._ids[symbol]]
        inputs = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([noise, 1 / speed, noise], dtype=np.float32),
        }
        return Recording(self._session.run(None, inputs)[0].ravel(), self._rate)
