"""Where recordings wait until they are stored as takes, and whose each one is."""

from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from tutor.records.learners import Learner, Learners


class Spools:
    def __init__(self, learners: Learners, folder: Path) -> None:
        self._learners, self._folder = learners, folder

    def new_path(self, learner: Learner) -> Path:
        return self._folder / f"{learner.uuid}.{uuid4().hex}.spool"

    def all(self) -> list[Path]:
        return sorted(self._folder.glob("*.spool"))

    def owner_of(self, path: Path) -> Learner | None:
        return self._learners.known_as(path.name.partition(".")[0])

    def is_of(self, learner: Learner, path: Path) -> bool:
        owner = self.owner_of(path)
        return owner is not None and owner.id == learner.id

    def of(self, learner: Learner) -> list[Path]:
        return [path for path in self.all() if self.is_of(learner, path)]

    def delete(self, learner: Learner) -> None:
        for path in self.of(learner):
            # Windows refuses while it is open. Having no owner, it is tidied away later.
            with suppress(OSError):
                path.unlink()
