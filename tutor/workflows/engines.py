"""The best engine that is installed."""

from typing import TYPE_CHECKING

from tutor.assets.encoder import encoder_installed

if TYPE_CHECKING:
    from tutor.engine import Engine


class BestEngine:
    """Loads late, and again once the neural model has been installed. For one thread."""

    def __init__(self) -> None:
        self._engine: Engine | None = None
        self._had_encoder = False
        self._warm: set[str] = set()

    def ready_for(self, language: str) -> "Engine":
        from tutor.engine import load_engine

        installed = encoder_installed()
        if self._engine is None or installed != self._had_encoder:
            self._engine, self._had_encoder, self._warm = load_engine(), installed, set()
        if language not in self._warm:
            self._engine.warm_up(language)
            self._warm.add(language)
        return self._engine
