"""A Piper voice, driven by phonemes."""

import json
from pathlib import Path

import numpy as np

from tutor.assets.voice_graph import VoiceGraph
from tutor.core.errors import TutorError
from tutor.core.recording import Recording
from tutor.core.units import Seconds

_HOP = 256  # Samples in a frame.
_LEAD_IN = 4  # Symbols before a cut that are still rendered, so that the sound there is whole.
_BREATH = 0.5
"""Of the usual noise in the sound. With none, a hiss repeats with every frame, and buzzes."""


class PiperVoice:
    def __init__(self, model: Path, config: Path) -> None:
        try:
            settings = json.loads(config.read_bytes())
            self._rate: int = settings["audio"]["sample_rate"]
            self._ids: dict[str, list[int]] = settings["phoneme_id_map"]
            self._graph = VoiceGraph(model)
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
        held: tuple[Seconds, Seconds] = (0.0, 0.0),
    ) -> Recording:
        """`phonemes` are in eSpeak's IPA. Without `noise`, every reading is the same.

        The phonemes in `between` are spoken before and after, and then cut away. The blank
        before the first of `phonemes`, and that symbol, are `held` for at least so long.
        """
        before, after = between
        symbols = "_".join(f"^{before}{phonemes}{after}$")
        ids = [number for symbol in symbols for number in self._ids[symbol]]
        # Blanks stand between the symbols, and a sound starts in the blank before it.
        cut = 2 * len(before)
        skipped = max(0, cut - _LEAD_IN)
        least = np.zeros(len(ids), np.float32)
        least[cut + 1 : cut + 3] = np.round(np.multiply(held, self._rate / _HOP))
        inputs: dict[str, np.ndarray] = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([noise or _BREATH, 1 / speed, noise], dtype=np.float32),
            "skipped": (np.arange(len(ids)) < skipped).astype(np.float32),
            "least": least,
        }
        samples, frames = (output.ravel() for output in self._graph(inputs))
        tail = frames[-2 * len(after) - 2 :] if after else frames[:0]
        end = len(samples) - int(tail.sum()) * _HOP
        return Recording(samples[int(frames[skipped:cut].sum()) * _HOP : end], self._rate)
