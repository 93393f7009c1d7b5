"""A real microphone for tests: it hears whatever `paplay -d mic FILE` plays."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from unittest.mock import patch

MODULES = (
    "module-native-protocol-unix",
    "module-null-sink sink_name=speakers rate=48000",
    "module-null-sink sink_name=mic rate=48000",
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_pulseaudio():
    """A server of its own, which the environment points to meanwhile."""
    # Not pytest's tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ):
        os.environ.update(XDG_RUNTIME_DIR=folder, XDG_CONFIG_HOME=folder)
        os.environ.pop("PULSE_RUNTIME_PATH", None)
        os.environ["PULSE_SERVER"] = f"unix:{folder}/pulse/native"
        options = ("-n", "--exit-idle-time=-1", *(f"--load={module}" for module in MODULES))
        with running("pulseaudio", *options) as server:
            while subprocess.call(["pactl", "set-default-source", "mic.monitor"]):
                assert server.poll() is None
                time.sleep(0.05)
            subprocess.check_call(["pactl", "set-default-sink", "speakers"])
            yield server
