"""Whisper as an int8 CTranslate2 model, filled from its safetensors without PyTorch."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from tutor.assets.encoder_shape import HEADS, LAYERS
from tutor.core.units import Floats

# Subtitles taught Whisper to write [music], ♪ and speakers' names, which nobody says.
_UNSPOKEN = re.compile(r'["#()*+/<=>@\[\\\]^_`{|}~♪♫\ufffd]|--')

Tensors = Callable[[str], Floats]


def convert(weights_file: Path, tokenizer_file: Path, folder: Path) -> None:
    spec = WhisperSpec(LAYERS, HEADS, LAYERS, HEADS)
    with safe_open(weights_file, framework="numpy") as weights:
        _fill_encoder(spec.encoder, lambda name: weights.get_tensor(f"model.encoder.{name}"))
        _fill_decoder(spec.decoder, lambda name: weights.get_tensor(f"model.decoder.{name}"))
    _fill_vocabulary(spec, Tokenizer.from_file(str(tokenizer_file)).compile())
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))


def _fill_encoder(spec: Any, tensor: Tensors) -> None:
    _fill_linear(spec.conv1, tensor, "conv1")
    _fill_linear(spec.conv2, tensor, "conv2")
    _fill_stack(spec, tensor)


def _fill_decoder(spec: Any, tensor: Tensors) -> None:
    spec.embeddings.weight = spec.projection.weight = tensor("embed_tokens.weight")
    _fill_stack(spec, tensor)
    for number, layer in enumerate(spec.layer):
        _fill_attention(layer.attention, tensor, f"layers.{number}.encoder_attn", "q kv")


def _fill_stack(spec: Any, tensor: Tensors) -> None:
    spec.position_encodings.encodings = tensor("embed_positions.weight")
    _fill_norm(spec.layer_norm, tensor, "layer_norm")
    for number, layer in enumerate(spec.layer):
        name = f"layers.{number}"
        _fill_attention(layer.self_attention, tensor, f"{name}.self_attn", "qkv")
        _fill_norm(layer.ffn.layer_norm, tensor, f"{name}.final_layer_norm")
        _fill_linear(layer.ffn.linear_0, tensor, f"{name}.fc1")
        _fill_linear(layer.ffn.linear_1, tensor, f"{name}.fc2")


def _fill_attention(spec: Any, tensor: Tensors, name: str, fused: str) -> None:
    """`fused` groups the projections that CTranslate2 computes as one product."""
    for linear, group in zip(spec.linear, fused.split(), strict=False):
        linear.weight = np.concatenate([tensor(f"{name}.{part}_proj.weight") for part in group])
        no_bias = np.zeros(linear.weight.shape[1], np.float32)
        linear.bias = np.concatenate(
            [no_bias if part == "k" else tensor(f"{name}.{part}_proj.bias") for part in group]
        )
    _fill_linear(spec.linear[-1], tensor, f"{name}.out_proj")
    _fill_norm(spec.layer_norm, tensor, f"{name}_layer_norm")


def _fill_linear(spec: Any, tensor: Tensors, name: str) -> None:
    spec.weight, spec.bias = tensor(f"{name}.weight"), tensor(f"{name}.bias")


def _fill_norm(spec: Any, tensor: Tensors, name: str) -> None:
    spec.gamma, spec.beta = tensor(f"{name}.weight"), tensor(f"{name}.bias")


def _fill_vocabulary(spec: Any, tokenizer: Any) -> None:
    size, number = spec.get_vocabulary_size(), tokenizer.token_to_id
    end = number("<|endoftext|>")
    spec.register_vocabulary([tokenizer.id_to_token(token) for token in range(size)])
    unspoken = [token for token in range(end) if _UNSPOKEN.search(tokenizer.decode([token]))]
    spec.config.suppress_ids = [*unspoken, *range(end + 1, number("<|notimestamps|>"))]
    spec.config.suppress_ids_begin = [end]
    spec.config.lang_ids = list(range(number("<|en|>"), number("<|translate|>")))
    spec.config.alignment_heads = []
