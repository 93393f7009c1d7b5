"""Writing a corpus folder clip by clip, so that a partial one is usable and can be resumed."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import onnxruntime

from tutor.audio.files import resample, write_wav
from tutor.audio.speech import RATE
from tutor.core.recording import Recording

_PEAK = 0.7


@dataclass(frozen=True, slots=True)
class SyntheticClip:
    recording: Recording
    speaker: str
    labels: dict[str, Any]
    """The manifest's `language` and `text`, and `morae` or `words`."""


def write_corpus(
    folder: Path, make: Callable[[Random], Iterable[SyntheticClip]], batches: int
) -> None:
    """Call `make` for each batch that the folder lacks, with a generator seeded for that batch."""
    (folder / "audio").mkdir(parents=True, exist_ok=True)
    manifest = folder / "manifest.jsonl"
    manifest.touch()
    rows = manifest.read_bytes().splitlines()
    first = json.loads(rows[-1])["batch"] + 1 if rows else 0
    for batch in range(first, batches):
        onnxruntime.set_seed(batch)
        clips = make(Random(f"{folder.name}/{batch}"))
        lines = [_save(folder, batch, number, clip) for number, clip in enumerate(clips)]
        with manifest.open("a", encoding="utf-8") as file:
            file.write("".join(lines))


def _save(folder: Path, batch: int, number: int, clip: SyntheticClip) -> str:
    name = f"{folder.name}-{batch:05}-{number}"
    samples = resample(clip.recording, RATE).samples
    write_wav(
        folder / f"audio/{name}.wav", Recording(samples * _PEAK / np.abs(samples).max(), RATE)
    )
    row = {
        "id": name,
        "audio": f"audio/{name}.wav",
        "seconds": round(clip.recording.seconds, 3),
        "speaker": clip.speaker,
        "split": "train",
        "batch": batch,
    }
    return json.dumps(row | clip.labels, ensure_ascii=False) + "\n"
