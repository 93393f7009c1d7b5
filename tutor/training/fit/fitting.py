"""What the networks share: the training loop and the export to ONNX."""

import io
import logging
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from tqdm import tqdm

Item = TypeVar("Item")
_LEAST_HALVED = 1000  # Weights; smaller tensors save nothing by half precision.
_LEAST_STEPS = 20  # The schedule's rise, a tenth of them, needs two.


def fit(
    network: nn.Module,
    batches: Sequence[Item],
    loss_of: Callable[[Item], Tensor],
    *,
    rate: float,
    decay: float,
    name: str,
    quick: bool = False,
) -> None:
    """One pass over `batches`, which holds every epoch. `quick` multiplies in half precision."""
    torch.set_flush_denormal(True)
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=decay, fused=True)
    steps = max(len(batches), _LEAST_STEPS)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    network.train()
    for batch in tqdm(batches, name, mininterval=60):
        optimiser.zero_grad()
        with torch.autocast("cpu", torch.bfloat16, enabled=quick and _has_bfloat16()):
            loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    network.eval()


@cache
def _has_bfloat16() -> bool:
    """Processors that have it multiply five times as fast in it, and the others far slower."""
    return bool(torch.cpu._is_avx512_bf16_supported())


def batches_of_equal_length(
    items: Sequence[Item], length: Callable[[Item], int], *, rows: int, rng: np.random.Generator
) -> list[list[Item]]:
    """Shuffled batches of about `rows` rows that need no padding."""
    alike = defaultdict(list)
    for index in rng.permutation(len(items)):
        alike[length(items[index])].append(items[index])
    batches = []
    for size, group in alike.items():
        parts = max(1, round(len(group) * size / rows))
        batches += [group[part::parts] for part in range(min(parts, len(group)))]
    return [batches[index] for index in rng.permutation(len(batches))]


def _graph(network: nn.Module, widths: Sequence[int]) -> onnx.ModelProto:
    names, buffer = [f"input{number}" for number in range(len(widths))], io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            tuple(torch.zeros(1, 9, width) for width in widths),
            buffer,  # type: ignore[arg-type, unused-ignore]
            input_names=names,
            dynamic_axes={name: {1: "length"} for name in names},
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())


def export_quantised(network: nn.Module, widths: Sequence[int], path: Path) -> None:
    """As `export`, with products in integers. Seven bits give the same sums on every processor."""
    logging.disable(logging.WARNING)
    quantize_dynamic(_graph(network, widths), path, ["MatMul"], per_channel=True, reduce_range=True)
    logging.disable(logging.NOTSET)


def export(network: nn.Module, widths: Sequence[int], path: Path) -> None:
    """Write a network whose inputs have shape (1, length, width), with half-precision weights."""
    model = _graph(network, widths)
    for tensor in model.graph.initializer:
        weights, name = numpy_helper.to_array(tensor), tensor.name
        if weights.dtype == np.float32 and weights.size >= _LEAST_HALVED:
            tensor.CopyFrom(numpy_helper.from_array(weights.astype(np.float16), f"{name}.half"))
            widen = helper.make_node("Cast", [tensor.name], [name], to=TensorProto.FLOAT)
            model.graph.node.insert(0, widen)
    onnx.save(model, path)
