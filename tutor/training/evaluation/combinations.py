"""Choosing the combinations of the papers' measures that the reproduction reports as our best."""

import json
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tutor.core.assessment import EngineName
from tutor.engine import words
from tutor.engine.checks.measures import Measures
from tutor.training.data.corpora import FOLDS, LEARNERS, read_clips, speaker_folds
from tutor.training.evaluation.utterances import SET_SIZES, TARGETS, Utterance, pearson, sets_of
from tutor.training.fit.bigrams import as_text
from tutor.training.fit.examples import examples_in, is_rated
from tutor.training.stages.workshop import Workshop

FILE = "combinations.json"
_LEAST_GAIN = 0.002  # In r. A smaller one is luck.


def choose_combinations(work: Workshop, engine: EngineName) -> None:
    """On `train`, measured by acoustic and in-domain models that lacked each speaker's fold."""
    of_words = work.result("word-measures")
    acoustic = {
        example.clip: {name: x for name, x in example.measures.items() if name != "rhythm"}
        for example in examples_in(work)
        if is_rated(example) and example.untouched
    }
    utterances = [
        Utterance(clip.row, acoustic[name] | of_words[name])
        for clip in read_clips(work.corpora / LEARNERS, "train")
        if (name := clip.row["id"]) in acoustic
    ]
    best = {target: select_forwards(utterances, target) for target in TARGETS}
    work.shipped(words.LANGUAGE, engine, FILE).write_text(json.dumps(best, indent=2) + "\n")


def read_combinations(folder: Path) -> dict[str, list[str]]:
    return dict(json.loads((folder / FILE).read_bytes()))


def held_out_word_measures(work: Workshop) -> dict[str, Measures]:
    clips = read_clips(work.corpora / LEARNERS, "train")
    folds, found = speaker_folds(clips), {}
    for fold in range(FOLDS):
        others = as_text(clip.row["text"] for clip in clips if folds[clip.speaker] != fold)
        own = [clip for clip in clips if folds[clip.speaker] == fold]
        for clip in tqdm(own, "word recognition", mininterval=30):
            spoken = [(clip.recording(), clip.row["text"])]
            found[clip.row["id"]] = words.word_measures(spoken, domain_text=others)
    return found


def select_forwards(utterances: list[Utterance], target: str) -> list[str]:
    """Add whichever measure most raises the open correlation, averaged over the sizes of set."""
    levels = [sets_of(utterances, size) for size in SET_SIZES]

    def merit(names: list[str]) -> float:
        return float(np.mean([pearson(s.open(names, target), s.values[target]) for s in levels]))

    chosen: list[str] = []
    reached, left = 0.0, sorted(utterances[0].measures)
    while left:
        best, name = max((merit([*chosen, name]), name) for name in left)
        if best < reached + _LEAST_GAIN:
            break
        reached = best
        chosen.append(name)
        left.remove(name)
    return chosen
