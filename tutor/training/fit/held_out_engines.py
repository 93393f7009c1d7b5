"""Natives on home microphones, each scored by a finished engine that never met them."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.core.assessment import Assessment, EngineName
from tutor.core.paths import MODELS
from tutor.engine import Engine
from tutor.engine.storage import save_model
from tutor.training.data.corpora import FOLDS, TRAINING_CORPORA, speaker_folds
from tutor.training.data.natives import AT_HOME, natives_at_home, results_of
from tutor.training.data.prompts import prompted_clips
from tutor.training.fit.examiner import fold_scorer
from tutor.training.fit.labels import HEAD_FILE
from tutor.training.stages.workshop import Workshop


def score_natives(work: Workshop, language: str, name: EngineName) -> list[list[Assessment]]:
    """Each speaker's results. The shipped networks have learnt these speakers' every slip."""
    (corpus,) = (each for each in TRAINING_CORPORA if each.name == AT_HOME[language])
    folds = speaker_folds(prompted_clips(work, corpus))
    speakers, results = natives_at_home(work.corpora, language, "train"), []
    for fold in range(FOLDS):
        with TemporaryDirectory() as folder:
            engine = engine_without(work, language, name, fold, Path(folder))
            results += [results_of(engine, o) for o in speakers if folds.get(o[0].speaker) == fold]
    return results


def engine_without(
    work: Workshop, language: str, name: EngineName, fold: int, folder: Path
) -> Engine:
    """The installed models, copied to `folder`, with that fold's acoustic model and scorer."""
    own = shutil.copytree(MODELS, folder, dirs_exist_ok=True) / language / name
    shutil.copy(fold_scorer(work.inputs[f"examiner:{language}:{name}"], fold), own / "scorer.onnx")
    if name == "classic":
        save_model(own / "hmms.npz", work.result(f"hmms:{language}")[fold])
    else:
        for kind in ("listener", "learners"):
            shutil.copy(work.inputs[f"{kind}:{language}:{fold}"] / HEAD_FILE, own / f"{kind}.onnx")
    return Engine(name, models=folder)
