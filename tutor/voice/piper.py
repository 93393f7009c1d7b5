"""A Piper voice, driven by phonemes."""

import json
from contextlib import suppress
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession

from tutor.assets.runtime import open_session
from tutor.assets.voice import cuttable_path
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.recording import Recording

_HOP = 256  # Samples in a frame.
_LEAD_IN = 4  # Symbols before a cut that are still rendered, so that the sound there is whole.


class PiperVoice:
    def __init__(self, model: Path, config: Path) -> None:
        try:
            settings = json.loads(config.read_bytes())
            self._rate: int = settings["audio"]["sample_rate"]
            self._ids: dict[str, list[int]] = settings["phoneme_id_map"]
            self._session = _open_cuttable(model)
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
        # Blanks stand between the symbols, and a sound starts in the blank before it.
        cut = 2 * len(before)
        skipped = max(0, cut - _LEAD_IN)
        inputs = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([noise, 1 / speed, noise], dtype=np.float32),
            "skipped": (np.arange(len(ids)) < skipped).astype(np.float32),
        }
        samples, frames = (output.ravel() for output in self._session.run(None, inputs))
        tail = frames[-2 * len(after) - 2 :] if after else frames[:0]
        end = len(samples) - int(tail.sum()) * _HOP
        return Recording(samples[int(frames[skipped:cut].sum()) * _HOP : end], self._rate)


def _open_cuttable(model: Path) -> InferenceSession:
    """From a kept copy if possible: making one stalls every thread and holds 100 MB."""
    kept = cuttable_path(model)
    with suppress(Exception):  # It is not there yet, or is damaged.
        if kept.stat().st_mtime >= model.stat().st_mtime:
            return open_session(kept)
    made = _cuttable(model)
    try:
        with replacing(kept) as draft:
            draft.write_bytes(made)
    except OSError:
        return open_session(made)
    return open_session(kept)


def _cuttable(model: Path) -> bytes:
    """The voice with one more output, each symbol's length in frames, and one more input.

    `skipped` is 1 for the opening symbols that are not to be rendered, which is the slow step.
    """
    import onnx
    from onnx.helper import make_node, make_tensor_value_info

    voice = onnx.load(model)
    graph = voice.graph
    lengths = next(node for node in graph.node if node.op_type == "Ceil").output[0]
    graph.output.add().name = lengths
    graph.input.append(make_tensor_value_info("skipped", onnx.TensorProto.FLOAT, ["symbols"]))
    at, decoder = next((i, n) for i, n in enumerate(graph.node) if "dec.conv_pre.weight" in n.input)
    frames, decoder.input[0] = decoder.input[0], "cut/frames"
    for node in reversed(
        [
            make_node("Constant", [], ["cut/axis"], value_ints=[2]),
            make_node("Constant", [], ["cut/flat"], value_ints=[1]),
            make_node("Constant", [], ["cut/end"], value_ints=[2**31]),
            make_node("MatMul", [lengths, "skipped"], ["cut/sum"]),
            make_node("Reshape", ["cut/sum", "cut/flat"], ["cut/count"]),
            make_node("Cast", ["cut/count"], ["cut/start"], to=onnx.TensorProto.INT64),
            make_node("Slice", [frames, "cut/start", "cut/end", "cut/axis"], ["cut/frames"]),
        ]
    ):
        graph.node.insert(at, node)
    return voice.SerializeToString()
