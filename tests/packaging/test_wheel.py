import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.speech import say
from tutor.assets.encoder import encoder_path
from tutor.audio.files import write_wav

ROOT = Path(__file__).parents[2]
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")
TEXTS = ("Please turn right at the station.", "学校へ行きます。")


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run


@pytest.fixture
def engines():
    """The neural one too, where its download is at hand."""
    if not (downloads := os.environ.get("TUTOR_TEST_MODELS")):
        return ["classic"]
    encoder_path().parent.mkdir(parents=True)
    shutil.copy(Path(downloads, "models", encoder_path().name), encoder_path())
    return ["classic", "neural"]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_scores_outside_the_checkout(run, engines, tmp_path, source):
    if source == "wheel":
        run("-m", "pip", "wheel", *OFFLINE, ROOT)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs a clone")
    run("-m", "pip", "install", *OFFLINE, "--no-compile", "--target", "site", package)
    models = run("-c", "from tutor.core.paths import MODELS; print(MODELS)")
    assert Path(models.strip()).is_relative_to(tmp_path.resolve())
    (notices,) = (tmp_path / "site").glob("*.dist-info/licenses")
    assert "speechocean762" in (notices / "docs/credits.md").read_text(encoding="utf-8")
    assert "ShareAlike" in (notices / "models/LICENSE.md").read_text(encoding="utf-8")
    assert (Path(models.strip()).parent / "pins/words.txt").is_file()

    for number, text in enumerate(TEXTS):
        write_wav(tmp_path / f"{number}.wav", say(text))
    rows = ({"audio": f"{number}.wav", "text": text} for number, text in enumerate(TEXTS))
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (script,) = (tmp_path / "site" / "bin").glob("tutor*")
    for engine in engines:
        run(script, "batch", "rows.jsonl", "--out", "results.jsonl", "--engine", engine)
        results = map(json.loads, (tmp_path / "results.jsonl").read_bytes().splitlines())
        assert [(each["status"], each["engine"]) for each in results] == [("scored", engine)] * 2
