from types import SimpleNamespace

import tutor.engine
from tutor.workflows.scoring import engines


def test_the_neural_engine_takes_over_once_installed(monkeypatch):
    installed, warmed = [], []

    def load_engine(name, *, threads):
        return SimpleNamespace(name="neural" if installed else "classic", warm_up=warmed.append)

    monkeypatch.setattr(tutor.engine, "load_engine", load_engine, raising=False)
    monkeypatch.setattr(engines, "encoder_installed", lambda: bool(installed))
    best = engines.BestEngine()
    assert best.ready_for("en") is best.ready_for("en")
    installed.append(True)
    assert best.ready_for("en").name == "neural"
    assert warmed == ["en", "en"]
