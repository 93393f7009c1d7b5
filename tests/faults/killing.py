"""Kills forked copies of this process at random moments of their work, and checks what is left.

    python -m tests.faults.killing FOLDER KILLS_OF_EACH_WORK

It is a program of its own because forking is unsafe once Qt has started. A child works for ever,
and says on a pipe when it enters and leaves the product's code, and what the product has promised.
"""

import gc
import json
import os
import random
import shutil
import signal
import sqlite3
import sys
import time
import traceback
import wave
from collections import Counter
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from uuid import uuid4

import numpy as np

from tests.audio.portaudio import StandInPortAudio
from tests.speech import RATE, say
from tutor.audio.capture import Capture
from tutor.audio.microphone import Microphone
from tutor.audio.spool import Spool, SpoolLabel
from tutor.core.assessment import ScoringOptions
from tutor.core.prompt import Prompt
from tutor.engine import load_engine
from tutor.languages import make_prompt
from tutor.records import DATABASE_NAME, open_records
from tutor.records.database import Database
from tutor.records.schema import MIGRATIONS
from tutor.workflows.bundles import export_learner, import_bundles
from tutor.workflows.scoring import takes
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.unsaved import Unsaved
from tutor.workflows.upkeep import tidying

TEXT = "Turn right"
PROMPT = make_prompt(TEXT)


class Pipe:
    def __init__(self):
        self.reading, self._writing = os.pipe()

    def say(self, *words):
        os.write(self._writing, json.dumps(words).encode() + b"\n")

    @contextmanager
    def inside(self, step):
        self.say("in", step)
        yield
        self.say("out", step)

    def lines(self):
        os.close(self._writing)
        with os.fdopen(self.reading) as file:
            yield from map(json.loads, file)


def said(lines, word):
    return [line[1:] for line in lines if line[0] == word]


def use(home):
    os.environ["TUTOR_HOME"] = str(home)
    return open_records()


def samples_of(records, take):
    with wave.open(str(records.takes.audio_path(take.uuid))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def check_records(records):
    """And then tidy it as a later start would, which must leave every take whole."""
    assert records.database.is_sound() and records.database.version == len(MIGRATIONS)
    assert not records.database.execute("PRAGMA foreign_key_check")
    tidying.tidy(records)
    for summary in records.takes.select("TRUE"):
        take = records.takes.get(summary.id)
        assert len(samples_of(records, take)) == round(take.seconds * RATE)
        assert (take.status == "scored") == (take.assessment.scores is not None)
    home = records.database.path.parent
    assert not [*home.rglob("*.part"), *home.glob("incoming-*")]


class Record:
    """The window's steps, without Qt. Every recording has a sound and a text of its own."""

    BLOCK, BLOCKS = 1600, 3

    def sound(self, number):
        return np.random.default_rng(number).uniform(-0.5, 0.5, self.BLOCK * self.BLOCKS)

    def work(self, home, pipe):
        sys.modules["sounddevice"] = devices = StandInPortAudio()
        devices.plug("Built-in", rate=RATE)
        devices._initialize()
        records, microphone = use(home), Microphone()
        learner, unsaved = records.learners.add("Mei"), Unsaved(records)
        for number in count():
            with pipe.inside("recording"):
                capture = Capture(microphone, pre_roll=0)
                label = SpoolLabel(datetime.now(UTC), capture.rate, f"take {number}")
                capture.spool = spool = Spool(records.spools.new_path(learner), label)
                for blocks, block in enumerate(np.split(self.sound(number), self.BLOCKS), 1):
                    devices.hear(block)
                    capture.drain()
                    self.wait_for_disk(spool.path, 2 * blocks * self.BLOCK)
                    pipe.say("heard", number, blocks * self.BLOCK)
                capture.close()
            with pipe.inside("saving"):
                prompt = Prompt(label.text, "en", ())
                takes.store(records, learner, capture.recording(), prompt, source="microphone")
                pipe.say("saved", number)
                unsaved.add(spool)
                unsaved.of(learner)

    def wait_for_disk(self, path, size):
        """A real microphone is slower than the disk."""
        while not path.exists() or path.stat().st_size <= size:
            time.sleep(0.0001)

    def check(self, home, lines):
        with use(home) as records, closing(Unsaved(records)) as unsaved:
            (learner,) = records.learners.all()
            stored = {take.text for take in records.takes.latest(learner)}
            assert stored >= {f"take {number}" for (number,) in said(lines, "saved")}
            offered = unsaved.of(learner)
            for spool in offered:
                unsaved.keep(spool)
            kept = {take.text: take for take in records.takes.latest(learner)}
            assert len(kept) == len(records.takes.latest(learner)), "a take is there twice"
            for number, length in dict(said(lines, "heard")).items():
                samples = samples_of(records, kept[f"take {number}"])
                assert len(samples) >= length
                assert np.allclose(samples, self.sound(number)[: len(samples)], atol=1e-4)
            check_records(records)
            assert not records.spools.all()
        return ["offered back"] * len(offered)


class Score:
    def __init__(self):
        self.engine = load_engine("classic")
        self.engine.assess(say(TEXT), PROMPT)

    def work(self, home, pipe):
        records = use(home)
        learner = records.learners.add("Mei")
        while True:
            with pipe.inside("scoring"):
                take = takes.store(records, learner, say(TEXT), PROMPT, source="file")
                pipe.say("saved", take.uuid)
                takes.score(records, self.engine, take, say(TEXT), PROMPT, ScoringOptions())
                pipe.say("scored", take.uuid)

    def check(self, home, lines):
        with use(home) as records:
            check_records(records)
            assert all(records.takes.find(uuid) for (uuid,) in said(lines, "saved"))
            scored = [records.takes.find(uuid) for (uuid,) in said(lines, "scored")]
            assert all(take.status == "scored" for take in scored)
            return [
                "left unscored" for take in records.takes.select("TRUE") if take.overall is None
            ]


class Import:
    TAKES = 3

    def __init__(self, folder):
        self.bundle = folder / "Mei.tutor"
        with use(folder / "sender") as records:
            learner = records.learners.add("Mei")
            for _ in range(self.TAKES):
                takes.store(records, learner, say(TEXT), PROMPT, source="file")
            export_learner(records, learner, self.bundle)

    def receive(self, records):
        assert not import_bundles(records, BestEngine(), [self.bundle]).refused

    def work(self, home, pipe):
        for number in count():
            with use(home / str(number)) as records, pipe.inside("importing"):
                self.receive(records)
                pipe.say("imported", number)

    def check(self, home, lines):
        outcomes = []
        for folder in home.iterdir():
            with use(folder) as records:
                check_records(records)
                arrived = len(records.takes.select("TRUE"))
                promised = [int(folder.name)] in said(lines, "imported")
                assert arrived in ((self.TAKES,) if promised else (0, self.TAKES))
                if not arrived:
                    outcomes += ["import undone"] * any((folder / "audio").iterdir())
                    self.receive(records)
                    assert len(records.takes.select("TRUE")) == self.TAKES
                    check_records(records)
        return outcomes


class Migrate:
    TAKES = 200

    def __init__(self, folder):
        self.old = folder / "version-1.sqlite"
        with closing(Database(self.old, MIGRATIONS[:1])) as old, old.transaction():
            learner = old.insert("learners", uuid=str(uuid4()), name="Mei")
            take = {"text": TEXT, "language": "en", "corrections": "[]", "source": "file"}
            for _ in range(self.TAKES):
                when = datetime.now(UTC).isoformat()
                old.insert(
                    "takes", uuid=str(uuid4()), learner_id=learner, time=when, seconds=1, **take
                )

    def work(self, home, pipe):
        for number in count():
            (home / "draft").mkdir(parents=True)
            shutil.copyfile(self.old, home / "draft" / DATABASE_NAME)
            (home / "draft").rename(home / f"copy-{number}")
            with pipe.inside("migrating"):
                use(home / f"copy-{number}").close()

    def check(self, home, lines):
        outcomes = []
        for folder in home.glob("copy-*"):
            begun = (folder / f"{DATABASE_NAME}-wal").exists()
            with closing(sqlite3.connect(folder / DATABASE_NAME)) as raw:
                (version,) = raw.execute("PRAGMA user_version").fetchone()
            outcomes += ["migration undone"] * (begun and version == 1)
            with use(folder) as records:
                assert records.database.is_sound()
                assert records.database.version == len(MIGRATIONS) > 1
                assert len(records.takes.select("TRUE")) == self.TAKES
        return outcomes


def killed(work, home, *, round_number, wait):
    """What a child said, and when its rounds began. It dies `wait` seconds into one of them."""
    pipe = Pipe()
    gc.freeze()  # A child that collected a decoder of ours would wait for its threads for ever.
    if not (child := os.fork()):
        try:
            signal.alarm(60)
            work(home, pipe)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    stream, lines, starts = pipe.lines(), [], []
    try:
        for line in stream:
            lines.append(line)
            starts += [time.monotonic()] * (line == lines[0])
            if len(starts) == round_number:
                time.sleep(wait)
                break
    finally:
        os.kill(child, signal.SIGKILL)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert ending == -signal.SIGKILL, f"It ended by itself with {ending} after {lines[-1:]}."
    return [*lines, *stream], starts


def main(folder, kills):
    tidying._ABANDONED_AFTER = -1.0
    chance, tally = random.Random(0), Counter()
    for kind in (Record(), Score(), Import(folder), Migrate(folder)):
        home, landed = folder / "home", 0
        _, starts = killed(kind.work, home, round_number=3, wait=0)
        shutil.rmtree(home)
        # A kill that falls between two rounds is checked too, but does not count.
        while landed < kills:
            wait = chance.uniform(0, starts[-1] - starts[0])
            lines, _ = killed(kind.work, home, round_number=1, wait=wait)
            tally.update(kind.check(home, lines))
            side, step = [line for line in lines if line[0] in ("in", "out")][-1]
            tally[f"killed while {step}" if side == "in" else "killed between rounds"] += 1
            landed += side == "in"
            shutil.rmtree(home)
    print(json.dumps(tally))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
