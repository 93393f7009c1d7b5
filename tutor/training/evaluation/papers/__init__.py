"""Both papers' experiments, repeated on speechocean762. docs/papers.md has the method."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.core.assessment import Assessment
from tutor.core.paths import MODELS
from tutor.engine import Engine, words
from tutor.training.data.corpora import LEARNERS
from tutor.training.evaluation.combinations import read_combinations
from tutor.training.evaluation.english_natives import NATIVES
from tutor.training.evaluation.figures import held_out_clips, in_turn, markdown
from tutor.training.evaluation.papers import published, tables
from tutor.training.evaluation.papers.plots import ScatterPanel, scatter_plots
from tutor.training.evaluation.utterances import (
    INTELLIGIBILITY,
    PRONUNCIATION,
    SET_SIZES,
    TARGETS,
    Utterance,
    sets_of,
)

_AXES = {
    PRONUNCIATION: ("Experts' mean of accuracy and prosody", (0, 10)),
    INTELLIGIBILITY: ("Words understood, % (stand-in)", (0, 100)),
}


@dataclass(frozen=True, slots=True)
class Observations:
    utterances: Sequence[Utterance]
    results: Mapping[str, Sequence[Assessment]]
    """Of "natives" and of "learners"."""


def reproduction(engine: Engine, corpora: Path, plots: Path | None) -> Iterator[str]:
    """Lines of Markdown. The scatter plots are written into the folder `plots`."""
    best = read_combinations(MODELS / words.LANGUAGE / engine.name)
    seen = observe(engine, corpora)
    yield from printed(seen, best)
    if plots:
        for name, image in drawn(seen, best).items():
            (plots / f"{engine.name}-{name}.svg").write_text(image, encoding="utf-8")


def observe(engine: Engine, corpora: Path) -> Observations:
    utterances, learners = [], []
    for clip, _ in in_turn(held_out_clips(corpora, LEARNERS)):
        recording = clip.recording()
        sound, prompt = engine.listen(recording), clip.prompt()
        result = engine.judge(sound, prompt)
        measures = dict(result.measures)
        if result.scores:
            measures |= engine.mother_tongue_measures(sound, prompt)
            measures |= words.word_measures([(recording, clip.row["text"])])
        utterances.append(Utterance(clip.row, measures))
        learners.append(result)
    natives = [
        engine.assess(clip.recording(), clip.prompt())
        for name in NATIVES
        for clip, _ in in_turn(held_out_clips(corpora, name))
    ]
    return Observations(utterances, {"natives": natives, "learners": learners})


def printed(seen: Observations, best: Mapping[str, Sequence[str]]) -> Iterator[str]:
    levels = {size: sets_of(seen.utterances, size) for size in SET_SIZES}
    counts = " / ".join(f"{len(sets.speakers):,}" for sets in levels.values())
    refused = sum(not utterance.measures for utterance in seen.utterances)
    yield f"{LEARNERS} `test`: {counts} sets, without {refused} refused takes."
    titled = {"Agreement between raters": tables.raters(seen.utterances)}
    for target in TARGETS:
        titled[f"Each measure against {target}"] = tables.measures(levels, target)
    for target in TARGETS:
        rows = tables.english_combinations(levels, target, best[target])
        titled[f"Combinations against {target}"] = rows
    titled["The engine's own scores"] = tables.own_scores(seen.utterances, seen.results["learners"])
    rows = tables.japanese_combinations(levels, best[PRONUNCIATION])
    titled["The Japanese paper's combinations over five utterances"] = rows
    titled["Pair discrimination"] = tables.pair_discrimination(seen.results)
    for title, rows in titled.items():
        yield from ("", f"### {title}", "", *markdown(*rows))


def drawn(seen: Observations, best: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The English paper's figure 2 at each size of set, and the Japanese paper's 3 and 4."""
    levels, images = {size: sets_of(seen.utterances, size) for size in SET_SIZES}, {}
    for target, (rated, scale) in _AXES.items():
        panels = [
            ScatterPanel(
                f"Our best, open, sets of {size}", s.values[target], s.open(best[target], target)
            )
            for size, s in levels.items()
        ]
        images[target] = scatter_plots(panels, rated=rated, scale=scale)
    sets, names = levels[tables.JAPANESE_SET], published.EQUATION_3.split()
    panels = [
        ScatterPanel(
            f"Equation 3, {kind}, sets of 5", sets.values[PRONUNCIATION], by(names, PRONUNCIATION)
        )
        for kind, by in (("closed", sets.closed), ("open", sets.open))
    ]
    rated, scale = _AXES[PRONUNCIATION]
    return images | {"equation-3": scatter_plots(panels, rated=rated, scale=scale)}
