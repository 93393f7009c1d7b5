import subprocess
import sys

import pytest

SCRIPT = """
import numpy as np, parselmouth
from tutor.ui.services.heap import shrink_praat
def state():
    memory = int(open("/proc/self/status").read().partition("RssAnon:")[2].split()[0])
    sound = parselmouth.Sound(np.sin(np.arange(8000) / 6), 8000)
    return memory, parselmouth.praat.call(sound.to_pitch(), "Get mean", 0, 0, "Hertz")
before = state()
shrink_praat()
after = state()
assert after[0] < before[0] - 30_000 and after[1] == before[1], (before, after)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked to take pages back.")
def test_praat_is_smaller_and_hears_the_same():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
