"""The best engine that is installed."""

import json
from typing import TYPE_CHECKING

from tutor.assets.encoder import encoder_installed
from tutor.core.assessment import EngineName
from tutor.core.cores import usable_cores
from tutor.core.paths import MODELS

if TYPE_CHECKING:
    from tutor.engine import Engine

_MOST_THREADS = 2


class BestEngine:
    """Loads late, and again once the neural model has been installed. For one thread."""

    def __init__(self, name: EngineName | None = None, *, awaited: bool = False) -> None:
        """`awaited` is for takes that come one at a time, with a learner waiting for each."""
        self._chosen = name
        self._threads = min(usable_cores(), _MOST_THREADS) if awaited else 1
        self._engine: Engine | None = None
        self._had_encoder = False
        self._warm: set[str] = set()

    @property
    def name(self) -> EngineName:
        return self._chosen or ("neural" if encoder_installed() else "classic")

    @property
    def model_version(self) -> str:
        """Without loading the engine."""
        return str(json.loads((MODELS / "versions.json").read_bytes())[self.name])

    def ready_for(self, language: str) -> "Engine":
        from threadpoolctl import threadpool_limits

        from tutor.engine import load_engine

        installed = encoder_installed()
        if self._engine is None or installed != self._had_encoder:
            self._engine = load_engine(self._chosen, threads=self._threads)
            self._had_encoder, self._warm = installed, set()
        if language not in self._warm:
            self._engine.warm_up(language)
            self._warm.add(language)
            # BLAS's threads spin after each small product, on the core that the encoder wants.
            threadpool_limits(1)
        return self._engine
