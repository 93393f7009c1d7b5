"""`model_version` changes whenever results do."""

import json
import shutil

from tests.engine.pinned import changed, pinned, results
from tutor.core.paths import MODELS
from tutor.training import versions
from tutor.training.versions import versions_of

SHIPPED = json.loads((MODELS / "versions.json").read_bytes())


def test_results_are_those_pinned_for_this_version(engine):
    before = pinned(engine)
    assert engine.model_version == before["model_version"], "Run python -m tests.engine.pinned."
    assert not changed(results(engine), before), "Raise REVISION in tutor/engine/constants.py."


def test_the_shipped_versions_are_those_of_the_shipped_models():
    assert versions_of(MODELS) == SHIPPED


def test_a_version_follows_its_own_engine_and_not_the_models_beside_it(tmp_path):
    models = shutil.copytree(MODELS, tmp_path / "models")
    for path in [*models.glob("en/words/*"), models / "en/neural/scorer.onnx"]:
        path.write_bytes(b"refitted")
    found = versions_of(models)
    assert found["classic"] == SHIPPED["classic"] and found["neural"] != SHIPPED["neural"]


def test_a_new_revision_changes_both_versions(monkeypatch):
    monkeypatch.setattr(versions, "REVISION", versions.REVISION + 1)
    assert not set(versions_of(MODELS).values()) & set(SHIPPED.values())
