"""Where training reads from, caches and writes to."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from tutor.engine.search.states import Inventory, inventory_of
from tutor.languages import LANGUAGES
from tutor.training.data.corpora import TRAINING_CORPORA, Clip, Corpus, training_clips
from tutor.training.data.takes import TakeStore, TrainingTake

Value = TypeVar("Value")


@dataclass(frozen=True)
class Workshop:
    language: str
    corpora: Path
    cache: Path
    models: Path

    @property
    def inventory(self) -> Inventory:
        return inventory_of(LANGUAGES[self.language].phonology)

    @property
    def sources(self) -> list[Corpus]:
        return [corpus for corpus in TRAINING_CORPORA if corpus.language == self.language]

    @cached_property
    def store(self) -> TakeStore:
        return TakeStore(self.cache)

    @cached_property
    def takes(self) -> list[TrainingTake]:
        return [take for corpus in self.sources for take in self.store.takes(corpus)]

    def clips(self, corpus: Corpus) -> list[Clip]:
        return training_clips(corpus, self.corpora, self.cache)

    def scratch(self, name: str) -> Path:
        return self.cache / f"{self.language}-{name}"

    def shipped(self, *parts: str) -> Path:
        path = self.models.joinpath(self.language, *parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def cached(self, name: str, make: Callable[[], Value]) -> Value:
        path = self.scratch(f"{name}.pickle")
        if path.is_file():
            return pickle.loads(path.read_bytes())
        value = make()
        path.write_bytes(pickle.dumps(value))
        return value
