"""Whisper's encoder as an int8 ONNX graph, built from its safetensors without PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from tutor.assets.encoder_shape import BANDS, HEADS, LAYERS, TAPPED_LAYERS, WIDTH
from tutor.core.units import Floats

# Seven bits: sums of two products then fit 16 bits, so processors without VNNI do not saturate.
_WEIGHT_CEILING = 63
_GELU_DIP = 0.17  # How far GELU falls below zero.
CONTRIB = "com.microsoft"


class GraphBuilder:
    def __init__(self, weights: Any, half: str) -> None:
        self._weights, self._half = weights, half
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def weight(self, name: str) -> Floats:
        return self._weights.get_tensor(f"model.{self._half}.{name}")

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Append a node whose inputs are names or arrays, and return its output's name."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def constant(self, value: Any) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def convolve(self, source: str, name: str, stride: int) -> str:
        kernel, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.add(
            "Gelu", self.add("Conv", source, kernel, bias, pads=[1, 1], strides=[stride])
        )

    def normalise(self, source: str, name: str) -> str:
        gain, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.add("LayerNormalization", source, gain, bias)

    def multiply(self, source: str, name: str, bias: Floats | str = "") -> str:
        levels, scales = quantised(self.weight(f"{name}.weight"))
        return self.add("DynamicQuantizeMatMul", source, levels, scales, "", bias, domain=CONTRIB)

    def project(self, source: str, name: str) -> str:
        bias = "" if name.endswith("k_proj") else self.weight(f"{name}.bias")
        return self.multiply(source, name, bias)

    def project_by_frame(self, source: str, name: str) -> str:
        """Scale each frame alone, or the few with huge values leave the rest no precision."""
        peaks = self.add("ReduceMax", source, np.array([2], np.int64))
        peaks = self.add("Max", peaks, np.float32(_GELU_DIP))
        product = self.multiply(self.add("Div", source, peaks), name)
        return self.add("Add", self.add("Mul", product, peaks), self.weight(f"{name}.bias"))

    def layer(self, source: str, name: str) -> str:
        normal = self.normalise(source, f"{name}.self_attn_layer_norm")
        parts = [self.project(normal, f"{name}.self_attn.{part}_proj") for part in "qkv"]
        attended = self.add("MultiHeadAttention", *parts, num_heads=HEADS, domain=CONTRIB)
        source = self.add("Add", source, self.project(attended, f"{name}.self_attn.out_proj"))
        normal = self.normalise(source, f"{name}.final_layer_norm")
        hidden = self.add("Gelu", self.project(normal, f"{name}.fc1"))
        return self.add("Add", source, self.project_by_frame(hidden, f"{name}.fc2"))

    def model(self, name: str, inputs: list[Any], outputs: list[Any]) -> bytes:
        body = helper.make_graph(self.nodes, name, inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(body, opset_imports=opsets, ir_version=9).SerializeToString()


def quantised(weight: Floats) -> tuple[Any, Floats]:
    """Levels of shape (inputs, outputs) and each output's scale, from (outputs, inputs)."""
    scales = np.abs(weight.T).max(axis=0) / np.float32(_WEIGHT_CEILING)
    return np.round(weight.T / scales).astype(np.int8), scales


def encoder_graph(weights_file: Path) -> bytes:
    """From `mel` (1, BANDS, frames) to `layers` (1, frames / 2, FEATURES)."""
    with safe_open(weights_file, framework="numpy") as weights:
        graph = GraphBuilder(weights, "encoder")
        stream = graph.convolve(graph.convolve("mel", "conv1", 1), "conv2", 2)
        stream = graph.add("Transpose", stream, perm=[0, 2, 1])
        length = graph.add("Shape", stream, start=1, end=2)
        table = graph.weight("embed_positions.weight")
        stream = graph.add("Add", stream, graph.add("Slice", table, np.zeros(1, np.int64), length))
        taps = []
        for number in range(1, LAYERS + 1):
            stream = graph.layer(stream, f"layers.{number - 1}")
            if number in TAPPED_LAYERS:
                taps.append(graph.add("LayerNormalization", stream, np.ones(WIDTH, np.float32)))
    graph.nodes.append(helper.make_node("Concat", taps, ["layers"], axis=2))
    return graph.model(
        "whisper-encoder",
        [helper.make_tensor_value_info("mel", TensorProto.FLOAT, [1, BANDS, "frames"])],
        [helper.make_tensor_value_info("layers", TensorProto.FLOAT, [1, "pairs", None])],
    )
