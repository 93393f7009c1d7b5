"""From corpora to a folder of models, in one go."""

import shutil
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from tutor.assets.encoder import install_encoder
from tutor.core.cores import usable_cores
from tutor.core.errors import InputError
from tutor.training.data.corpora import TRAINING_CORPORA, read_clips
from tutor.training.stages.fingerprints import Source
from tutor.training.stages.plan import TrainingPlan
from tutor.training.stages.runner import Runner, StageSpec, with_needs
from tutor.training.stages.workshop import SHIPPED
from tutor.training.versions import write_versions

_MOST_WORKERS = 4  # Each may hold 4 GB.
_PACKAGE = Path(__file__).parents[2]


def rebuild(
    corpora: Path, cache: Path, models: Path, chosen: Sequence[str], *, trial: bool
) -> None:
    """A round's files are installed together, once all of them are made.

    A name such as `examiner:en` chooses every stage that starts so, and installs nothing.
    """
    rounds = TrainingPlan(corpora, trial).rounds()
    names = [stage.name for stages in rounds for stage in stages]
    wanted = {start: [n for n in names if f"{n}:".startswith(f"{start}:")] for start in chosen}
    if unknown := [start for start in chosen if not wanted[start]]:
        kinds = ", ".join(dict.fromkeys(name.partition(":")[0] for name in names))
        raise InputError("There is no stage {0!r}: use {1}.", unknown[0], kinds)
    for corpus in TRAINING_CORPORA:
        if not corpus.synthetic:
            read_clips(corpora / corpus.folder, "train")
    install_encoder()
    for stages in rounds:
        runner = Runner(corpora, cache, Source(_PACKAGE))
        plan = with_needs(stages, chain(*wanted.values())) if chosen else stages
        runner.run(plan, workers=min(usable_cores(), _MOST_WORKERS))
        if not chosen:
            _install(runner, plan, models)


def _install(runner: Runner, plan: Sequence[StageSpec], models: Path) -> None:
    for made in filter(Path.is_dir, (runner.folders[stage.name] / SHIPPED for stage in plan)):
        shutil.copytree(made, models, dirs_exist_ok=True)
    write_versions(models)
