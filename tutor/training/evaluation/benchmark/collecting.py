"""Classes of 3 and 30 with 25 items, timed in a fresh process from Moodle's zip to the PDFs."""

import csv
import io
import os
import subprocess
import sys
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from zipfile import ZipFile

import av

from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.training.data.corpora import read_clips
from tutor.training.evaluation.lists import distinct_words
from tutor.training.evaluation.readings import SaidItem, read_aloud

CORPORA = {"ja": "ja-tofugu", "en": "en-commands"}
_STUDENTS, _ITEMS = (3, 30), 25
_PHONE_RATE = 44_100


def rows(corpora: Path) -> Iterator[str]:
    yield "| Words from | Students | Recordings | Time | CPU time | Items scored |"
    yield "|---|--:|--:|--:|--:|--:|"
    for corpus, students in product(CORPORA.values(), _STUDENTS):
        with TemporaryDirectory() as folder:
            yield _row(corpora, corpus, Path(folder), students)


def write_class(corpora: Path, corpus: str, folder: Path, students: int) -> tuple[Seconds, int]:
    """Write list.csv and class.zip. Returns the recordings' length, and the items said in them."""
    rng = Random(0)
    clips = distinct_words(read_clips(corpora / corpus, "train"), _ITEMS, rng)
    with (folder / "list.csv").open("w", encoding="utf-8", newline="") as file:
        lines = ((clip.row["text"], clip.row.get("reading")) for clip in clips)
        csv.writer(file).writerows([("text", "reading"), *lines])
    items, length, said = [SaidItem(c.plain_prompt(), c.recording()) for c in clips], 0.0, 0
    with ZipFile(folder / "class.zip", "w") as archive:
        for number in range(1, students + 1):
            made = read_aloud(items, corpora, rng, numbered=number % 2 == 0, shuffled=False)
            name = f"Student {number}_{number}_assignsubmission_file/New Recording.m4a"
            archive.writestr(name, _as_m4a(made.recording))
            length, said = length + made.recording.seconds, said + sum(map(bool, made.places))
    return length, said


def _row(corpora: Path, corpus: str, folder: Path, students: int) -> str:
    length, said = write_class(corpora, corpus, folder, students)
    paths = folder / "class.zip", "--lesson", folder / "list.csv", "--out", folder / "out"
    before, started = os.times(), perf_counter()
    subprocess.run(
        [sys.executable, "-m", "tutor", "collect", *paths], check=True, capture_output=True
    )
    seconds, after = perf_counter() - started, os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    with (folder / "out" / "items.csv").open(encoding="utf-8-sig", newline="") as file:
        scored = sum(row["status"] == "scored" for row in csv.DictReader(file))
    times = f"{length / 60:.0f} min | {seconds:.0f} s | {cpu:.0f} s"
    return f"| {corpus} | {students} | {times} | {scored} of {said} said |"


def _as_m4a(recording: Recording) -> bytes:
    packed = io.BytesIO()
    with av.open(packed, "w", format="mp4") as file:
        stream = file.add_stream("aac", rate=_PHONE_RATE, layout="mono")
        frame = av.AudioFrame.from_ndarray(recording.samples[None], format="fltp", layout="mono")
        frame.sample_rate, frame.pts = recording.rate, 0
        frame.time_base = Fraction(1, recording.rate)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return packed.getvalue()
