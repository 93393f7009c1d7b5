import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.skipif(sys.platform != "linux", reason="It forks.")
def test_a_hundred_kills_lose_nothing():
    environment = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    # A killed process loses nothing that it has written, so waiting for a disk would prove no more.
    with TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        command = [sys.executable, "-m", "tests.faults.killing", folder, "25"]
        run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    tally = json.loads(run.stdout)
    assert sum(kills for what, kills in tally.items() if what.startswith("killed while")) == 100
    assert tally["offered back"] and tally["left unscored"] and tally["migration undone"]
