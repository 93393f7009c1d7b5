"""The stages that rebuild models/, in order."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.core.assessment import EngineName
from tutor.core.errors import InputError
from tutor.engine.marks.regression import Opinion
from tutor.engine.storage import save_model
from tutor.languages import LANGUAGES
from tutor.training.data.corpora import FOLDS, TRAINING_CORPORA, read_clips
from tutor.training.data.preparation import prepare_takes
from tutor.training.data.synthesis import synthesise_corpora
from tutor.training.data.workspace import Workshop
from tutor.training.evaluation.combinations import choose_combinations
from tutor.training.fit.bigrams import train_bigrams
from tutor.training.fit.classic import train_classic
from tutor.training.fit.examples import Example, examples_of
from tutor.training.fit.fitting import export
from tutor.training.fit.heads import train_heads
from tutor.training.fit.intelligibility import train_intelligibility
from tutor.training.fit.prominence import train_prominence
from tutor.training.fit.scorer import Panel, Recipe, input_widths, opinions, train_scorer
from tutor.training.fit.thresholds import fit_regression, fit_thresholds
from tutor.training.versions import write_versions

RECIPES: dict[tuple[str, EngineName], Recipe] = {
    ("en", "classic"): Recipe(epochs=8, others=0.5, others_weight=0.5),
    ("en", "neural"): Recipe(epochs=16, others=0.3, others_weight=0.6, full_members=2),
    ("ja", "classic"): Recipe(epochs=5, features_dropout=1, full_members=2),
    ("ja", "neural"): Recipe(epochs=8, features_dropout=1, full_members=3),
}


def train_examiner(work: Workshop, engine: EngineName) -> None:
    examples = examples_of(work, engine)
    recipe, panel = RECIPES[work.language, engine], Panel()
    held_out: dict[Example, Opinion] = {}
    for seed in range(FOLDS + recipe.full_members):
        scorer = train_scorer([e for e in examples if e.fold != seed], recipe, seed)
        held_out |= opinions(scorer, [e for e in examples if e.fold == seed])
        panel.append(scorer)
    export(panel, input_widths(examples[0]), work.shipped(engine, "scorer.onnx"))
    save_model(work.shipped(engine, "regression.npz"), fit_regression(held_out))
    save_model(work.shipped(engine, "thresholds.npz"), fit_thresholds(held_out, engine))


STAGES: dict[str, Callable[[Workshop], None]] = {
    "takes": prepare_takes,
    "prominence": train_prominence,
    "hmms": train_classic,
    "classic": partial(train_examiner, engine="classic"),
    "heads": train_heads,
    "neural": partial(train_examiner, engine="neural"),
    "intelligibility": train_intelligibility,
    "bigrams": train_bigrams,
    "combinations": choose_combinations,
}


def run_stages(corpora: Path, cache: Path, models: Path, chosen: Sequence[str]) -> None:
    """A name such as `heads` runs for both languages, and `ja:heads` for one."""
    known = {*STAGES, *(f"{language}:{stage}" for language in LANGUAGES for stage in STAGES)}
    if unknown := set(chosen) - known - {"synthesis"}:
        raise InputError(
            "There is no stage {0!r}: use synthesis, {1}.", min(unknown), ", ".join(STAGES)
        )
    for corpus in TRAINING_CORPORA:
        if not corpus.synthetic:
            read_clips(corpora / corpus.name, "train")
    cache.mkdir(parents=True, exist_ok=True)
    if not chosen or "synthesis" in chosen:
        synthesise_corpora(corpora, cache)
    for language in LANGUAGES:
        work = Workshop(language, corpora, cache, models)
        for name, stage in STAGES.items():
            if not chosen or {name, f"{language}:{name}"} & set(chosen):
                stage(work)
                write_versions(models)
