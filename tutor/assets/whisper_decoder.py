"""Whisper's decoder as two int8 ONNX graphs, built from its safetensors without PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper
from safetensors import safe_open

from tutor.assets.encoder_shape import FEATURES, HEADS, LAYERS, WIDTH
from tutor.assets.whisper_graph import CONTRIB, GraphBuilder, quantised

_CACHED = [f"{part}{layer}" for layer in range(LAYERS) for part in "kv"]
_BY_HEAD = [1, HEADS, None, WIDTH // HEADS]


def decoder_graphs(weights_file: Path) -> tuple[bytes, bytes]:
    """The memory of a window, which is worked out once, and the step from one token to the next."""
    with safe_open(weights_file, framework="numpy") as weights:
        return _memory(weights), _step(weights)


def _memory(weights: Any) -> bytes:
    """From the encoder's `layers` to the keys and values that each layer attends to."""
    graph = GraphBuilder(weights, "decoder")
    # The last tap is the encoder's own output, but for this gain and bias.
    heard = graph.add("Slice", "layers", _numbers(-WIDTH), _numbers(FEATURES), _numbers(2))
    heard = graph.add("Mul", heard, weights.get_tensor("model.encoder.layer_norm.weight"))
    heard = graph.add("Add", heard, weights.get_tensor("model.encoder.layer_norm.bias"))
    for layer in range(LAYERS):
        for part in "kv":
            # In full precision: the encoder's outliers would take all of an eight-bit range.
            name = f"layers.{layer}.encoder_attn.{part}_proj"
            rows = graph.add("MatMul", heard, graph.weight(f"{name}.weight").T)
            if part == "v":
                rows = graph.add("Add", rows, graph.weight(f"{name}.bias"))
            split = graph.add("Reshape", rows, _numbers(1, -1, HEADS, WIDTH // HEADS))
            graph.nodes.append(
                helper.make_node("Transpose", [split], [f"heard_{part}{layer}"], perm=[0, 2, 1, 3])
            )
    return graph.model("whisper-memory", [_floats("layers", [1, None, FEATURES])], _caches("heard"))


def _step(weights: Any) -> bytes:
    """From `token`, `position`, the memory and the past to `logits` and the longer past."""
    graph = GraphBuilder(weights, "decoder")
    levels, scales = quantised(graph.weight("embed_tokens.weight"))
    table = graph.constant(levels)
    token = graph.add("Transpose", graph.add("Gather", table, "token", axis=1), perm=[1, 2, 0])
    token = graph.add("Cast", token, to=TensorProto.FLOAT)
    token = graph.add("Mul", token, graph.add("Gather", scales, "token"))
    place = graph.add("Gather", graph.weight("embed_positions.weight"), "position")
    stream = graph.add("Add", token, place)
    for layer in range(LAYERS):
        stream = _layer(graph, stream, layer)
    inputs = [graph.normalise(stream, "layer_norm"), table, graph.constant(scales)]
    graph.nodes.append(
        helper.make_node("DynamicQuantizeMatMul", inputs, ["logits"], domain=CONTRIB)
    )
    numbers = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, 1])
        for name in ("token", "position")
    ]
    return graph.model(
        "whisper-step",
        [*numbers, *_caches("heard"), *_caches("past")],
        [_floats("logits", [1, 1, None]), *_caches("present")],
    )


def _layer(graph: GraphBuilder, stream: str, layer: int) -> str:
    name = f"layers.{layer}"
    normal = graph.normalise(stream, f"{name}.self_attn_layer_norm")
    parts = [graph.project(normal, f"{name}.self_attn.{part}_proj") for part in "qkv"]
    graph.nodes.append(
        helper.make_node(
            "MultiHeadAttention",
            [*parts, "", "", "", f"past_k{layer}", f"past_v{layer}"],
            [f"written{layer}", f"present_k{layer}", f"present_v{layer}"],
            num_heads=HEADS,
            domain=CONTRIB,
        )
    )
    stream = graph.add(
        "Add", stream, graph.project(f"written{layer}", f"{name}.self_attn.out_proj")
    )
    normal = graph.normalise(stream, f"{name}.encoder_attn_layer_norm")
    query = graph.project(normal, f"{name}.encoder_attn.q_proj")
    memory = f"heard_k{layer}", f"heard_v{layer}"
    heard = graph.add("MultiHeadAttention", query, *memory, num_heads=HEADS, domain=CONTRIB)
    stream = graph.add("Add", stream, graph.project(heard, f"{name}.encoder_attn.out_proj"))
    normal = graph.normalise(stream, f"{name}.final_layer_norm")
    hidden = graph.add("Gelu", graph.project(normal, f"{name}.fc1"))
    return graph.add("Add", stream, graph.project(hidden, f"{name}.fc2"))


def _caches(prefix: str) -> list[Any]:
    return [_floats(f"{prefix}_{name}", _BY_HEAD) for name in _CACHED]


def _floats(name: str, shape: list[int | None]) -> Any:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def _numbers(*values: int) -> Any:
    return np.array(values, np.int64)
