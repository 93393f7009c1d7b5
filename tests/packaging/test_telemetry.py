import os
import subprocess
import sys

PROGRAM = """
import os, tutor
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
import piper
from tutor.assets.runtime import open_session
from tutor.core.paths import MODELS
open_session(MODELS / "en" / "prominence.onnx")
"""


def test_onnxruntime_keeps_no_identifier_and_no_queue_of_events(tmp_path):
    environment = os.environ | dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path))
    environment.pop("ORT_DISABLE_TELEMETRY")
    subprocess.run([sys.executable, "-c", PROGRAM], env=environment, check=True)
    assert not list(tmp_path.iterdir())
