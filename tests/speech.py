"""Synthetic speech for tests. It needs no download, and is the same on every machine."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np

from tutor.audio.files import resample
from tutor.core.recording import Recording
from tutor.languages import detect_language, make_prompt
from tutor.voice import speak

RATE = 16_000


@cache
def say(text, language=None):
    """The text at 16 kHz with a little silence around it. The samples are shared, so read-only."""
    voice = {"en": _espeak, "ja": _open_jtalk}[language or detect_language(text)]
    samples = resample(voice(text), RATE).samples.astype(np.float32)
    samples *= 0.5 / np.abs(samples).max()
    samples.flags.writeable = False
    return Recording(samples, RATE)


def read_out(*texts, language=None, pause=0.5):
    """One after another, as a list is read."""
    gap = np.zeros(round(pause * RATE), np.float32)
    parts = [part for text in texts for part in (say(text, language).samples, gap)]
    return Recording(np.concatenate([gap, *parts]), RATE)


def _open_jtalk(text):
    """The reference voice, so `tutor.voice.japanese.mora_times` holds for it."""
    return speak(make_prompt(text, language="ja"))


def _espeak(text):
    """In a process of its own, since eSpeak's sound depends on what it said before."""
    script = Path(__file__).with_name("espeak.py")
    done = subprocess.run(
        [sys.executable, "-P", script], input=text.encode(), stdout=subprocess.PIPE, check=True
    )
    return Recording(np.pad(np.frombuffer(done.stdout), RATE // 4), RATE)
