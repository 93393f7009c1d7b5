"""A Piper voice as the tutor runs it: cuttable, and with its weights outside its graph.

They are given to it as inputs, straight from their file, and so take memory only while it speaks.
"""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tutor.assets.runtime import open_session
from tutor.core.durable import replacing
from tutor.core.units import Floats

if TYPE_CHECKING:
    from onnx import GraphProto

_GRAPH = "graph"
_LEAST_WEIGHTS = 4096  # Smaller tensors stay in the graph, where they can be folded.
_LONGEST_HEADER = 1 << 20
_NOISE_SHAPE = 1, 192, 128  # The model's channels, and the frames after which the noise repeats.


def kept_path(model: Path) -> Path:
    """The number changes with what is kept."""
    return model.with_suffix(".cuttable-3.npy")


class VoiceGraph:
    def __init__(self, model: Path) -> None:
        self._model = model
        self._unsaved: np.ndarray | None = None
        try:
            self._session = open_session(self._parts()[_GRAPH].tobytes())
        except Exception:  # The kept copy may be spoilt, and a second failure is the model's own.
            kept_path(model).unlink(missing_ok=True)
            self._session = open_session(self._parts()[_GRAPH].tobytes())

    def __call__(self, inputs: dict[str, np.ndarray]) -> list[Floats]:
        parts = self._parts()
        weights = {name: parts[name] for name in parts.dtype.names or () if name != _GRAPH}
        outputs: list[Floats] = self._session.run(None, inputs | weights)
        return outputs

    def _parts(self) -> np.ndarray:
        """One record, with a field for each tensor and one for the graph."""
        if self._unsaved is not None:
            return self._unsaved
        kept = kept_path(self._model)
        with suppress(OSError, ValueError, EOFError):  # It is not there yet, or is damaged.
            if kept.stat().st_mtime >= self._model.stat().st_mtime:
                return np.asarray(np.load(kept, "r", max_header_size=_LONGEST_HEADER))
        parts = _taken_apart(self._model)
        try:
            with replacing(kept) as draft, draft.open("wb") as file:
                np.save(file, parts)
            self._model.with_suffix(".cuttable-1.onnx").unlink(missing_ok=True)
        except OSError:
            self._unsaved = parts
        return parts


def _taken_apart(model: Path) -> np.ndarray:
    import onnx

    voice = onnx.load(model)
    graph, parts = voice.graph, {}
    _make_cuttable(graph)
    _fix_noise(graph)
    for tensor in [each for each in graph.initializer if np.prod(each.dims) >= _LEAST_WEIGHTS]:
        parts[tensor.name] = onnx.numpy_helper.to_array(tensor)
        declared = onnx.helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
        graph.input.append(declared)
        graph.initializer.remove(tensor)
    parts[_GRAPH] = np.frombuffer(voice.SerializeToString(), np.uint8)
    record = np.empty((), [(name, part.dtype, part.shape) for name, part in parts.items()])
    for name, part in parts.items():
        record[name] = part
    return record


def _make_cuttable(graph: "GraphProto") -> None:
    """Give it one more output, each symbol's length in frames, and two more inputs.

    `skipped` is 1 for the opening symbols that are not to be rendered, which is the slow step.
    `least` has the fewest frames that each symbol may take.
    """
    from onnx import TensorProto
    from onnx.helper import make_node, make_tensor_value_info

    at, rounding = next((i, n) for i, n in enumerate(graph.node) if n.op_type == "Ceil")
    lengths, rounding.output[0] = rounding.output[0], "cut/lengths"
    graph.node.insert(at + 1, make_node("Max", ["cut/lengths", "least"], [lengths]))
    graph.output.add().name = lengths
    for name in ("skipped", "least"):
        graph.input.append(make_tensor_value_info(name, TensorProto.FLOAT, ["symbols"]))
    at, decoder = next((i, n) for i, n in enumerate(graph.node) if "dec.conv_pre.weight" in n.input)
    frames, decoder.input[0] = decoder.input[0], "cut/frames"
    for node in reversed(
        [
            make_node("Constant", [], ["cut/axis"], value_ints=[2]),
            make_node("Constant", [], ["cut/flat"], value_ints=[1]),
            make_node("Constant", [], ["cut/end"], value_ints=[2**31]),
            make_node("MatMul", [lengths, "skipped"], ["cut/sum"]),
            make_node("Reshape", ["cut/sum", "cut/flat"], ["cut/count"]),
            make_node("Cast", ["cut/count"], ["cut/start"], to=TensorProto.INT64),
            make_node("Slice", [frames, "cut/start", "cut/end", "cut/axis"], ["cut/frames"]),
        ]
    ):
        graph.node.insert(at, node)


def _fix_noise(graph: "GraphProto") -> None:
    """The same noise in the sound every time, where the model would draw it afresh."""
    from onnx.helper import make_node
    from onnx.numpy_helper import from_array

    *_, (at, drawn) = ((i, n) for i, n in enumerate(graph.node) if n.op_type == "RandomNormalLike")
    noise = np.random.default_rng(0).standard_normal(_NOISE_SHAPE, dtype=np.float32)
    numbers = {"zero": 0, "one": 1, "time": 2, "period": _NOISE_SHAPE[2], "table": noise}
    graph.initializer.extend(from_array(np.array(v), f"noise/{k}") for k, v in numbers.items())
    nodes = [
        make_node("Shape", drawn.input, ["noise/shape"]),
        make_node("Gather", ["noise/shape", "noise/time"], ["noise/count"]),
        make_node("Range", ["noise/zero", "noise/count", "noise/one"], ["noise/frames"]),
        make_node("Mod", ["noise/frames", "noise/period"], ["noise/places"]),
        make_node("Gather", ["noise/table", "noise/places"], drawn.output, axis=2),
    ]
    del graph.node[at]
    for node in reversed(nodes):
        graph.node.insert(at, node)
