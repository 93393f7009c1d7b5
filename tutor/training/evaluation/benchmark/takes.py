"""Single takes, timed beside PocketSphinx's alignment of the same clips."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import numpy as np
from pocketsphinx import Decoder
from tqdm import tqdm

from tutor.audio.files import resample, write_wav
from tutor.audio.speech import RATE
from tutor.core.recording import Recording, to_pcm
from tutor.core.units import Seconds
from tutor.engine import Engine, load_engine
from tutor.languages import make_prompt
from tutor.training.data.corpora import LEARNERS, read_clips

_PEER = "PocketSphinx, word then phone alignment"
_JAPANESE = "ja-commonvoice"
_JOINED, _LONG_TAKES, _COLD_RUNS, _BATCH_JOBS = 10, 10, 5, 2


class TimedClip(NamedTuple):
    recording: Recording
    text: str


Job = Callable[[TimedClip], object]


def rows(corpora: Path) -> Iterator[str]:
    engines = [load_engine("neural"), load_engine("classic")]
    ours: dict[str, Job] = {f"Warm, {each.name}": partial(_assess, each) for each in engines}
    peer = partial(_align, Decoder(lm=None, bestpath=False, loglevel="FATAL"))
    both: dict[str, Job] = {_PEER: peer, **ours}
    english, japanese = _readings(corpora / LEARNERS), _readings(corpora / _JAPANESE)

    yield "| Clips | What | A clip | Beside PocketSphinx |"
    yield "|---|---|--:|--:|"
    aligned, times = _timed(english, both)
    for engine in engines:
        times[f"`tutor batch`, {engine.name}, two cores"] = _batch(aligned, engine)
    yield from _lines("English", aligned, times)
    yield from _lines("English, ten joined", *_timed(_joined(aligned), both))
    yield from _lines("Japanese", *_timed(japanese, ours))
    yield from _lines("Japanese, ten joined", *_timed(_joined(japanese), ours))
    for name, reading in (("English", aligned[0]), ("Japanese", japanese[0])):
        cold = {f"Cold `tutor score`, {each.name}": _cold(reading, each) for each in engines}
        yield from _lines(name, [reading], cold)


def _readings(folder: Path) -> list[TimedClip]:
    clips = read_clips(folder, "test")
    return [TimedClip(resample(clip.recording(), RATE), clip.row["text"]) for clip in clips]


def _joined(readings: Sequence[TimedClip]) -> list[TimedClip]:
    starts = range(0, len(readings) - _JOINED + 1, _JOINED)[:_LONG_TAKES]
    return [
        TimedClip(
            Recording(np.concatenate([part.recording.samples for part in parts]), RATE),
            " ".join(part.text for part in parts),
        )
        for parts in (readings[start : start + _JOINED] for start in starts)
    ]


def _assess(engine: Engine, reading: TimedClip) -> None:
    engine.assess(reading.recording, make_prompt(reading.text))


def _align(decoder: Decoder, reading: TimedClip) -> None:
    """RuntimeError for a word that its dictionary lacks, or a clip that it cannot align."""
    samples = to_pcm(reading.recording.samples)
    for prepare in (partial(decoder.set_align_text, reading.text.lower()), decoder.set_alignment):
        prepare()
        decoder.start_utt()
        decoder.process_raw(samples, full_utt=True)
        decoder.end_utt()


def _timed(
    readings: Sequence[TimedClip], jobs: dict[str, Job]
) -> tuple[list[TimedClip], dict[str, Seconds]]:
    """The clips that the peer aligned, and each job's mean time on them.

    The jobs take turns on each clip, so that a change in the machine's speed meets them all.
    """
    kept, times = [], defaultdict(list)
    for reading in tqdm([readings[0], *readings], leave=False, disable=None):
        try:
            for name, job in jobs.items():
                times[name].append(_seconds(partial(job, reading)))
        except RuntimeError:
            if name != _PEER:
                raise
        else:
            kept.append(reading)
    # The first clip only warms up.
    return kept[1:], {name: mean(seconds[1:]) for name, seconds in times.items()}


def _batch(readings: Sequence[TimedClip], engine: Engine) -> Seconds:
    """The whole command, from its start to the written results, for each clip."""
    with TemporaryDirectory() as folder:
        manifest, results = Path(folder, "manifest.jsonl"), Path(folder, "results.jsonl")
        with manifest.open("w", encoding="utf-8") as file:
            for number, (recording, text) in enumerate(readings):
                write_wav(Path(folder, f"{number}.wav"), recording)
                print(json.dumps({"audio": f"{number}.wav", "text": text}), file=file)
        command = _tutor(engine, "batch", manifest, "--out", results, "--jobs", _BATCH_JOBS)
        return _seconds(command) / len(readings)


def _cold(reading: TimedClip, engine: Engine) -> Seconds:
    with TemporaryDirectory() as folder:
        write_wav(path := Path(folder, "take.wav"), reading.recording)
        command = _tutor(engine, "score", path, "--text", reading.text, "--json")
        return median(_seconds(command) for _ in range(_COLD_RUNS))


def _tutor(engine: Engine, *arguments: object) -> Callable[[], object]:
    command = [sys.executable, "-m", "tutor", *map(str, arguments), "--engine", engine.name]
    return partial(subprocess.run, command, check=True, capture_output=True)


def _seconds(work: Callable[[], object]) -> Seconds:
    started = perf_counter()
    work()
    return perf_counter() - started


def _lines(name: str, readings: Sequence[TimedClip], times: dict[str, Seconds]) -> Iterator[str]:
    clips = f"{name}: {len(readings):,} of {mean(r.recording.seconds for r in readings):.1f} s"
    for what, seconds in times.items():
        ratio = f"{seconds / times[_PEER]:.2f}" if _PEER in times else ""
        yield f"| {clips} | {what} | {1000 * seconds:,.0f} ms | {ratio} |"
        clips = ""
