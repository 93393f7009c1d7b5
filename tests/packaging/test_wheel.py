import json
import os
import subprocess
import sys
from pathlib import Path

from tests.speech import say
from tutor.audio.files import write_wav

ROOT = Path(__file__).parents[2]


def test_the_installed_wheel_scores_outside_the_checkout(tmp_path):
    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    run("-m", "pip", "wheel", *offline, ROOT)
    run("-m", "pip", "install", *offline, "--target", "site", *tmp_path.glob("*.whl"))
    models = run("-c", "from tutor.core.paths import MODELS; print(MODELS)")
    assert Path(models.strip()).is_relative_to(tmp_path.resolve())

    for text in ("Please turn right at the station.", "学校へ行きます。"):
        write_wav(tmp_path / "take.wav", say(text))
        (script,) = (tmp_path / "site" / "bin").glob("tutor*")
        result = json.loads(run(script, "score", "take.wav", "--text", text, "--json"))
        assert result["status"] == "scored"
