"""The Kokoro synthesiser, driven by phonemes, with its voices and blends of them."""

import json
import tarfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
from onnx.utils import Extractor

from tutor.assets.download import HubFile
from tutor.assets.runtime import open_session
from tutor.core.recording import Recording
from tutor.core.units import Floats
from tutor.training.data.synthesis.downloads import from_hub, from_npm

Blend = Mapping[str, float]
"""Voices and their shares."""

_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX", "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
_MODEL = HubFile(
    *_REPOSITORY,
    "onnx/model.onnx",
    325_532_232,
    "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
)
_TOKENIZER = HubFile(
    *_REPOSITORY,
    "tokenizer.json",
    3497,
    "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
)
_VOICES = "kokoro-js@1.2.1", "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860"
_RATE = 24_000

_VOCODER_INPUTS = [
    "/decoder/decoder/decode.3/Div_4_output_0",
    "/decoder/decoder/Unsqueeze_output_0",
]
_SHORTEST = "shortest"
_DURATIONS = "/encoder/Clip_output_0"
_ENERGY = "/encoder/N_proj/Conv_output_0"
_SILENT_ENERGY = -2.0
"""In the model's own units, in which vowels have about 8 and silence about -8."""
# In frames of 12.5 ms. A sound starts several frames before the time that its symbol is given.
_PAUSE_SEARCH = 18
_MARGIN = 5
_HOLD_FRAMES = {"ʔ": 3, "ː": 3}
"""The least lengths of ッ and ー, in frames of 25 ms; the model sometimes gives them just one."""
_FINAL_LONG_VOWEL_FRAMES = 8
"""Left alone, a last vowel is only about 60 ms longer with ー than without."""


class Kokoro:
    """The model is cut before its vocoder, which takes most of the time, to skip the silences."""

    def __init__(self, downloads: Path) -> None:
        tokenizer = from_hub(_TOKENIZER, downloads)
        self._ids: dict[str, int] = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        self._styles = _voice_styles(downloads)
        model = onnx.load(from_hub(_MODEL, downloads))
        cuts = [*_VOCODER_INPUTS, _ENERGY, _DURATIONS]
        del model.graph.value_info[:]
        model.graph.value_info.extend(map(_tensor, cuts))
        _add_least_durations(model.graph)
        parts = Extractor(model)
        planner = parts.extract_model(["input_ids", "style", "speed", _SHORTEST], cuts)
        vocoder = parts.extract_model([*_VOCODER_INPUTS, "style"], ["waveform"])
        self._planner = open_session(planner.SerializeToString())
        self._vocoder = open_session(vocoder.SerializeToString())

    def voices(self, *prefixes: str) -> list[str]:
        """A name starts with a letter for its language and one for its sex."""
        return sorted(name for name in self._styles if name.startswith(prefixes))

    def say(self, phonemes: str, blend: Blend, *, carrier: str, speed: float) -> Recording | None:
        """None where the voice makes no pause after `carrier`, a sentence that is not heard.

        Alone, a short text gains stray vowels at both ends, so it is planned after a longer one.
        """
        symbols = f"${carrier} {phonemes}$"
        style = sum(self._styles[name][len(symbols)] * share for name, share in blend.items())
        inputs = {
            "input_ids": np.array([[self._ids[symbol] for symbol in symbols]], np.int64),
            "style": style,
            "speed": np.array([speed], np.float32),
            _SHORTEST: _least_durations(symbols, speed),
        }
        *plan, energy, durations = self._planner.run(None, inputs)
        # Durations count frames of 25 ms, and the plan has two frames for each.
        speech = _speech_frames(energy.ravel(), 2 * int(durations[0, : len(carrier) + 2].sum()))
        if speech is None:
            return None
        kept = {
            name: frames[..., speech] for name, frames in zip(_VOCODER_INPUTS, plan, strict=True)
        }
        return Recording(self._vocoder.run(None, kept | {"style": style})[0].ravel(), _RATE)


def _least_durations(symbols: str, speed: float) -> Floats:
    frames = np.array([_HOLD_FRAMES.get(symbol, 0) for symbol in symbols], np.float32)
    if (vowel := symbols.rfind("ː.$") - 1) > 0:
        frames[vowel] = _FINAL_LONG_VOWEL_FRAMES
    return np.maximum(1, (frames / speed).round())


def _add_least_durations(graph: onnx.GraphProto) -> None:
    """Replace the rule that each symbol lasts a frame or more with lengths that the caller sets."""
    clip = next(node for node in graph.node if _DURATIONS in node.output)
    clip.CopyFrom(onnx.helper.make_node("Max", [clip.input[0], _SHORTEST], [_DURATIONS]))
    graph.input.append(_tensor(_SHORTEST))


def _tensor(name: str) -> onnx.ValueInfoProto:
    return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)


def _speech_frames(energy: Floats, start: int) -> slice | None:
    """From the pause just before `start` to the end of the speech."""
    earliest = start - _PAUSE_SEARCH
    pause = earliest + int(energy[earliest:start].argmin())
    if energy[pause] > _SILENT_ENERGY:
        return None
    loud = pause + np.flatnonzero(energy[pause:] > _SILENT_ENERGY)
    return slice(max(pause - 2, loud[0] - _MARGIN), loud[-1] + _MARGIN)


def _voice_styles(downloads: Path) -> dict[str, Floats]:
    """The model's makers publish its voices in their npm package."""
    with tarfile.open(from_npm(*_VOICES, downloads)) as package:
        return {
            Path(member.name).stem: np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)
            for member in package
            if member.name.endswith(".bin") and (file := package.extractfile(member))
        }
