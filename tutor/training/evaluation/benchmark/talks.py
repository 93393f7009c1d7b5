"""Talks of 3 and 30 minutes, each timed in a fresh process from reading its file to its result."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import accumulate, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from tutor.audio.files import read_talk, write_wav
from tutor.core.assessment import EngineName
from tutor.core.units import Seconds
from tutor.engine import load_engine
from tutor.engine.talk import assess_talk, transcribe
from tutor.training.data.corpora import LEARNERS, read_clips
from tutor.training.evaluation.joining import joined, script_of

# Audiobooks have the most words in a minute, and learners the most sentences.
_NATIVES, _JAPANESE = "en-librispeech", "ja-jvnv"
_CASES: tuple[tuple[str, int, EngineName, bool], ...] = (
    (_NATIVES, 3, "neural", True),
    (_NATIVES, 30, "neural", True),
    (LEARNERS, 3, "neural", True),
    (LEARNERS, 30, "neural", True),
    (_JAPANESE, 30, "neural", True),
    (_NATIVES, 30, "classic", True),
    (_NATIVES, 3, "neural", False),
    (_NATIVES, 30, "neural", False),
)
_CHILD = f"import sys; from {__name__} import measure; measure(*sys.argv[1:])"


def rows(corpora: Path) -> Iterator[str]:
    yield "| Talk | Engine | Script | Time | CPU time | Of its length | Peak memory | Scored |"
    yield "|---|---|---|--:|--:|--:|--:|--:|"
    for corpus, minutes, engine, scripted in _CASES:
        yield row(corpora / corpus, minutes, engine, scripted)


def row(corpus: Path, minutes: int, engine: EngineName, scripted: bool) -> str:
    with TemporaryDirectory() as folder:
        audio, script = Path(folder, "talk.wav"), Path(folder, "script.txt")
        length = _write_talk(corpus, 60 * minutes, audio, script)
        command = [sys.executable, "-c", _CHILD, engine, audio, *[script] * scripted]
        started = perf_counter()
        output = subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE).stdout
        seconds = perf_counter() - started
    used = json.loads(output)
    memory = f"{used['bytes'] / 1e6:,.0f} MB" if used["bytes"] else "unknown"
    return (
        f"| {corpus.name}, {length / 60:.1f} min | {engine} | {'yes' if scripted else 'no'} "
        f"| {seconds:.1f} s | {used['cpu']:.1f} s | {seconds / length:.1%} | {memory} "
        f"| {used['scored']} of {used['sentences']} sentences |"
    )


def _write_talk(corpus: Path, longest: Seconds, audio: Path, script: Path) -> Seconds:
    clips = read_clips(corpus, "train")
    ends = accumulate(clip.row["seconds"] for clip in clips)
    clips = clips[: len([*takewhile(lambda end: end < longest - 1, ends)])]
    recording, _ = joined([clip.recording() for clip in clips])
    write_wav(audio, recording)
    script.write_text(script_of(clips), encoding="utf-8")
    return recording.seconds


def measure(engine: EngineName, audio: str, script: str | None = None) -> None:
    recording = read_talk(Path(audio))
    text = Path(script).read_text(encoding="utf-8") if script else transcribe(recording)
    talk = assess_talk(load_engine(engine), recording, text, transcribed=not script).talk
    statuses = [sentence.status for sentence in talk.sentences] if talk else []
    used = {
        "cpu": process_time(),
        "bytes": _peak_bytes(),
        "sentences": len(statuses),
        "scored": statuses.count("scored"),
    }
    print(json.dumps(used))


def _peak_bytes() -> int | None:
    """On Linux only. `getrusage` would give the parent's peak where that is the higher."""
    status = Path("/proc/self/status")
    if not status.exists():
        return None
    return 1024 * int(status.read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0])
