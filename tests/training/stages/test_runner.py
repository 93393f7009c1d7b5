from pathlib import Path

import pytest

from tests.training.stages.steps import count_lines, multiply
from tutor.core.errors import TutorError
from tutor.training.stages.fingerprints import Source
from tutor.training.stages.runner import Runner, StageSpec
from tutor.training.stages.workshop import Workshop


@pytest.fixture
def run(tmp_path):
    def run(text, factor=2):
        (tmp_path / "text").write_text(text)
        runner = Runner(tmp_path, tmp_path / "cache", Source(Path(__file__).parents[2]))
        plan = [
            StageSpec("count", count_lines, files=[tmp_path / "text"]),
            StageSpec("product", multiply, (factor,), ["count"]),
        ]
        runner.run(plan, workers=2)
        return runner.ran, Workshop(tmp_path, tmp_path, tmp_path, runner.folders).result("product")

    return run


def test_a_stage_reruns_exactly_when_what_it_is_made_from_changes(run):
    assert run("a\nb") == (["count", "product"], 4)
    assert run("a\nb") == ([], 4)
    assert run("a\nb", factor=3) == (["product"], 6)
    assert run("c\nd", factor=3) == (["count"], 6)
    assert run("c", factor=3) == (["count", "product"], 3)


def test_a_stopped_run_goes_on(run, tmp_path):
    (tmp_path / "power cut").touch()
    with pytest.raises(TutorError, match="product failed"):
        run("a")
    (tmp_path / "power cut").unlink()
    assert run("a") == (["product"], 2)
