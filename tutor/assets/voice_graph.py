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


def kept_path(model: Path) -> Path:
    """The number changes with what is kept."""
    return model.with_suffix(".cuttable-2.npy")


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
    """Give it one more output, each symbol's length in frames, and one more input.

    `skipped` is 1 for the opening symbols that are not to be rendered, which is the slow step.
    """
    from onnx import TensorProto
    from onnx.helper import make_node, make_tensor_value_info

    lengths = next(node for node in graph.node if node.op_type == "Ceil").output[0]
    graph.output.add().name = lengths
    graph.input.append(make_tensor_value_info("skipped", TensorProto.FLOAT, ["symbols"]))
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
