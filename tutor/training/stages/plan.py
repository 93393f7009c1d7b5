"""The stages that rebuild models/, and what each needs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import get_args

from tutor.assets.encoder import encoder_path
from tutor.core.assessment import EngineName
from tutor.core.paths import MODELS, RESOURCES
from tutor.languages import LANGUAGES
from tutor.languages.facts import LANGUAGE_FACTS
from tutor.training.data.aligner import train_aligner
from tutor.training.data.corpora import FOLDS, LEARNERS, TRAINING_CORPORA, Corpus
from tutor.training.data.natives import AT_HOME
from tutor.training.data.prompts import read_prompts
from tutor.training.data.synthesis import synthesise
from tutor.training.data.takes import fit_layer_scale, make_takes
from tutor.training.evaluation.combinations import choose_combinations, held_out_word_measures
from tutor.training.fit import heads
from tutor.training.fit.accents import CORPORA as ACCENT_CORPORA
from tutor.training.fit.accents import fit_accents
from tutor.training.fit.bigrams import train_bigrams
from tutor.training.fit.checks import fit_checks
from tutor.training.fit.classic import train_classic
from tutor.training.fit.delivery import fit_delivery
from tutor.training.fit.examiner import ship_examiner
from tutor.training.fit.examples import make_examples
from tutor.training.fit.habits import fit_habits
from tutor.training.fit.held_out_engines import score_natives
from tutor.training.fit.japanese_accents import fit_japanese_accents
from tutor.training.fit.japanese_readings import fit_japanese_readings
from tutor.training.fit.labels import relabel
from tutor.training.fit.likeness import fit_likeness
from tutor.training.fit.lone_sounds import SOURCES, fit_lone_sounds
from tutor.training.fit.prominence import train_prominence
from tutor.training.fit.prosody import fit_prosody
from tutor.training.fit.scorer import RECIPES, train_scorer
from tutor.training.fit.spotter import train_spotters
from tutor.training.stages.runner import StageSpec
from tutor.training.stages.workshop import SHIPPED, Workshop

_RATED_LANGUAGE = LEARNERS[:2]
"""It has the most voices, so the other languages' heads start from its heads."""
_TRIAL_CLIPS, _TRIAL_COPIES = 10, 2
_READERS = [type(LANGUAGES[language]) for language in LANGUAGES]


@dataclass(frozen=True)
class TrainingPlan:
    corpora: Path
    trial: bool = False
    """A few clips of each real corpus and one epoch of each network: poor models, in minutes."""

    def rounds(self) -> list[list[StageSpec]]:
        """Each round uses the installed models of the one before. A stage follows its needs."""
        engine = self._engine()
        if self.trial:
            return [engine]
        return [self._text(), [*engine, *self._papers()], self._tunes(), [*engine, *self._norms()]]

    def _text(self) -> list[StageSpec]:
        texts, names = self.corpora / "text", self.corpora / "ja-tofugu/manifest.jsonl"
        return [
            StageSpec(
                name,
                _fit_into,
                (fit,),
                (),
                [texts, names, *map(_dictionaries, LANGUAGES)],
                [fit, *_READERS],
            )
            for name, fit in (
                ("readings", fit_japanese_readings),
                ("phrasing", fit_japanese_accents),
            )
        ] + [
            StageSpec(
                "bigrams", train_bigrams, files=[texts, self.corpora / LEARNERS], code=_READERS
            )
        ]

    def _papers(self) -> Iterator[StageSpec]:
        files = [self.corpora / LEARNERS, MODELS / _RATED_LANGUAGE / "words"]
        yield StageSpec("word-measures", held_out_word_measures, files=files)
        for engine in get_args(EngineName):
            needs = ["word-measures", *_folds(f"examples:{_RATED_LANGUAGE}:{engine}")]
            yield StageSpec(f"combinations:{engine}", choose_combinations, (engine,), needs)

    def _tunes(self) -> list[StageSpec]:
        """Fitted on the finished engine's alignments."""
        fits = (
            ("accents", fit_accents, ACCENT_CORPORA),
            ("voice", fit_prosody, ACCENT_CORPORA),
            ("lone-sounds", fit_lone_sounds, SOURCES),
        )
        stages = []
        for name, fit, corpora in fits:
            files = sorted([*MODELS.glob("*/neural"), *(self.corpora / each for each in corpora)])
            stages.append(StageSpec(name, _fit_into, (fit,), (), files, [fit, *_READERS]))
        return stages

    def _norms(self) -> Iterator[StageSpec]:
        """What natives' own results look like, as the finished engines give them."""
        for language, engine in product(LANGUAGES, get_args(EngineName)):
            own, both = f"{language}:{engine}", (language, engine)
            heard = [f"hmms:{language}"] if engine == "classic" else _head_stages(language)
            needs = [f"prompts:{AT_HOME[language]}", f"examiner:{own}", *heard]
            files = [MODELS / "versions.json", self.corpora / AT_HOME[language]]
            code = [type(LANGUAGES[language]), type(LANGUAGES[language].phonology)]
            yield StageSpec(f"natives:{own}", score_natives, both, needs, files, code)
            yield _stage(f"habits:{own}", fit_habits, both, [f"natives:{own}"])
            if engine == "neural":
                yield _stage(f"delivery:{language}", fit_delivery, (language,), [f"natives:{own}"])

    def _engine(self) -> list[StageSpec]:
        real = [c.folder for c in self._sources() if not c.synthetic and c.kind != "accented"]
        real = real[:1] if self.trial else real
        folders = [encoder_path(), *(self.corpora / folder for folder in real)]
        stages = [StageSpec("scale", fit_layer_scale, (real,), files=folders)]
        for language in LANGUAGES:
            stages += [*self._takes(language), *self._heads(language)]
        for engine in get_args(EngineName):
            for language in LANGUAGES:
                stages += self._examiner(language, engine)
        return stages

    def _sources(self, language: str = "") -> list[Corpus]:
        corpora = [c for c in TRAINING_CORPORA if c.language.startswith(language)]
        if self.trial:
            return [replace(c, copies=_TRIAL_COPIES) for c in corpora if not c.synthetic]
        return corpora

    def _epochs(self, count: int) -> int:
        return 1 if self.trial else count

    def _of_each(self, kind: str, language: str) -> list[str]:
        return [f"{kind}:{corpus.name}" for corpus in self._sources(language)]

    def _takes(self, language: str) -> Iterator[StageSpec]:
        own, reader = self._sources(language), type(LANGUAGES[language])
        sounds = [type(LANGUAGES[language].phonology)]
        dictionaries = [_dictionaries(language), MODELS / language / "text"]
        made = {c: [f"synthesis:{c.name}"] * c.synthetic for c in own}
        audio = {c: [] if c.synthetic else [self.corpora / c.folder] for c in own}
        for corpus in own:
            if corpus.synthetic:
                texts = [self.corpora / "text", self.corpora / "ja-tofugu/manifest.jsonl"]
                yield StageSpec(made[corpus][0], synthesise, (corpus.name,), files=texts)
            arguments = corpus, _TRIAL_CLIPS if self.trial else None
            files, code = [*filter(Path.exists, dictionaries), *audio[corpus]], [reader, *sounds]
            name = f"prompts:{corpus.name}"
            yield StageSpec(name, read_prompts, arguments, made[corpus], files, code)
        real = [c for c in own if not c.synthetic and c.kind != "accented"]
        needs, files = [f"prompts:{c.name}" for c in real], [p for c in real for p in audio[c]]
        yield StageSpec(f"aligner:{language}", train_aligner, (real,), needs, files, sounds)
        for corpus in own:
            needs = ["scale", f"aligner:{language}", f"prompts:{corpus.name}", *made[corpus]]
            files = [encoder_path(), self.corpora / "noise", *audio[corpus]]
            yield StageSpec(f"takes:{corpus.name}", make_takes, (corpus,), needs, files, sounds)

    def _heads(self, language: str) -> Iterator[StageSpec]:
        def trunk(stage: str) -> list[str]:
            return [] if rated else [stage.replace(f":{language}", f":{_RATED_LANGUAGE}")]

        rated, takes = language == _RATED_LANGUAGE, self._of_each("takes", language)
        first, labels = f"first-head:{language}", f"labels:{language}"
        arguments: tuple[object, ...] = (language, self._epochs(2))
        yield _stage(first, heads.train_first_head, arguments, [*takes, *trunk(first)])
        yield _stage(labels, relabel, (language,), [*takes, first])
        for kind, train, epochs in (
            ("listener", heads.train_listener, 8),
            ("learners", heads.train_learners_head, 7 if rated else 4),
        ):
            for fold, name in enumerate(_folds(f"{kind}:{language}")):
                arguments = language, fold, self._epochs(epochs)
                yield _stage(name, train, arguments, [*takes, labels, *trunk(name)])
        yield _stage(f"heads:{language}", heads.ship_heads, (language,), _head_stages(language))
        needs = [*takes, *self._of_each("prompts", language)]
        yield _stage(f"prominence:{language}", train_prominence, (language, self._epochs(9)), needs)

    def _examiner(self, language: str, engine: EngineName) -> Iterator[StageSpec]:
        own, both = f"{language}:{engine}", (language, engine)
        takes = self._of_each("takes", language)
        if engine == "classic":
            needs = [*takes, f"aligner:{language}", f"labels:{language}"]
            yield _stage(f"hmms:{language}", train_classic, (language,), needs)
            hearing = [*takes, f"hmms:{language}"]
        else:
            hearing = [*takes, "scale", *_head_stages(language)]
        yield _stage(f"checks:{own}", fit_checks, both, hearing)
        stressed = LANGUAGES[language].phonology.prominence == "stress"
        needs = [*hearing, f"checks:{own}", *[f"prominence:{language}"] * stressed]
        examples = _folds(f"examples:{own}")
        for fold, name in enumerate(examples):
            yield _stage(name, make_examples, (*both, fold), needs)
        yield _stage(f"spotter:{own}", train_spotters, (*both, self._epochs(10)), examples)
        recipe = RECIPES[language == _RATED_LANGUAGE, engine]
        scorers = [f"scorer:{own}:{seed}" for seed in range(FOLDS + recipe.full_members)]
        for seed, name in enumerate(scorers):
            arguments = recipe._replace(epochs=self._epochs(recipe.epochs)), seed
            yield StageSpec(name, train_scorer, arguments, examples)
        yield StageSpec(
            f"examiner:{own}", ship_examiner, both, [*examples, f"spotter:{own}", *scorers]
        )
        if engine == "neural":
            yield _stage(f"likeness:{language}", fit_likeness, (language,), hearing)


def _stage(
    name: str, make: Callable[..., object], arguments: tuple[object, ...], needs: list[str]
) -> StageSpec:
    """One that uses the sounds of the language that is its first argument."""
    phonology = LANGUAGES[str(arguments[0])].phonology
    return StageSpec(name, make, arguments, needs, code=[type(phonology)])


def _fit_into(work: Workshop, fit: Callable[[Path, Path], None]) -> None:
    for language in LANGUAGES:
        work.shipped(language, "").mkdir(exist_ok=True)
    fit(work.corpora, work.folder / SHIPPED)


def _dictionaries(language: str) -> Path:
    return RESOURCES / LANGUAGE_FACTS[language].package


def _folds(name: str) -> list[str]:
    return [f"{name}:{fold}" for fold in range(FOLDS)]


def _head_stages(language: str) -> list[str]:
    return [*_folds(f"listener:{language}"), *_folds(f"learners:{language}")]
