"""A calibration to one of speechocean762's experts, tried on speakers that it never heard.

The engine has learnt from these experts, so it leaves less to gain than a new teacher would.
"Without the engine's scores" stands in for a teacher whom the engine does not follow at all.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tutor.calibration.held_out import concordance, predictions, trial_of
from tutor.calibration.inputs import TakeInputs, inputs_of
from tutor.calibration.refitting import MarkedTake, fit
from tutor.calibration.sketch import sketch_of
from tutor.core.assessment import Assessment
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.engine import Engine
from tutor.languages import make_prompt
from tutor.training.data.corpora import LEARNERS, Clip, read_clips
from tutor.training.evaluation.figures import Figure

_EXPERT = 1  # Of five, the one who faults the most words, as a teacher of beginners would.
_WORDS, _SHORTEST_WORD = 24, 4
_MARKS = {"train": 470, "test": 330}
_MARGIN: Seconds = 0.03
_SAME_FOR_ALL = {"overall": 75.0}


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    clips = {split: read_clips(corpora / LEARNERS, split) for split in _MARKS}
    items = _commonest_words(clips["train"])
    (sentences, words), (new_sentences, new_words) = (
        _marked(engine, clips[split], items, marks) for split, marks in _MARKS.items()
    )
    yield from _figures("Words, right or wrong", words, new_words, graded=False)
    blind = [[_without_scores(take) for take in takes] for takes in (words, new_words)]
    yield from _figures("The same, without the engine's scores", *blind, graded=False)
    yield from _figures("Sentences, rated 1 to 5", sentences, new_sentences, graded=True)


def _figures(
    name: str, taught: Sequence[MarkedTake], new: Sequence[MarkedTake], *, graded: bool
) -> Iterator[Figure]:
    """What was learnt is tried whether or not the trial would have let it be used."""
    trial, model = trial_of(taught, predictions(taught, {}), graded=graded), fit(taught, {})
    marks = np.array([take.mark for take in new])
    own = np.array([take.heard.values["overall"] * take.heard.share / 100 for take in new])
    learnt = np.array([model.mark(take.heard) for take in new])
    data = f"{LEARNERS} `train`, {trial.learners} speakers"
    yield Figure(f"{name}: found to help", data, trial.takes, "yes" if trial.helps else "no")
    data = f"{LEARNERS} `test`, {len({take.learner for take in new})} speakers"
    orders = (f"{concordance(scores, marks):.3f}" for scores in (own, learnt))
    yield Figure(f"{name}: AUC, before and after", data, len(new), " → ".join(orders))
    if graded:
        errors = (f"{4 * np.sqrt(np.square(s - marks).mean()):.2f}" for s in (own, learnt))
        yield Figure(f"{name}: error in bands", data, len(new), " → ".join(errors))


def _commonest_words(clips: Sequence[Clip]) -> set[str]:
    speakers = defaultdict(set)
    for clip in clips:
        for word in clip.row["words"]:
            if len(word["text"]) >= _SHORTEST_WORD:
                speakers[word["text"]].add(clip.speaker)
    return set(sorted(speakers, key=lambda word: -len(speakers[word]))[:_WORDS])


def _marked(
    engine: Engine, clips: Sequence[Clip], items: set[str], wanted: int
) -> tuple[list[MarkedTake], list[MarkedTake]]:
    """Sentences, and each speaker's first try at each item, cut from them. Right is 10 of 10."""
    sentences, words = [], {}
    richest = sorted(clips, key=lambda c: -len(items & {w["text"] for w in c.row["words"]}))
    for clip in tqdm(richest, "teacher", leave=False, disable=None):
        recording = clip.recording()
        result, heard = _heard(engine, recording, clip.prompt(), clip.row["text"])
        if heard is None:
            continue
        rating = round(1 + 0.4 * clip.row["ratings"]["total"][_EXPERT])
        sentences.append(MarkedTake(heard, clip.speaker, (rating - 1) / 4, passed=True))
        for word, rated in zip(result.words, clip.row["words"], strict=True):
            text, key = rated["text"], (clip.speaker, rated["text"])
            if text in items and key not in words and word.start is not None and word.end:
                cut = recording.between(word.start - _MARGIN, word.end + _MARGIN)
                alone, heard = _heard(engine, cut, make_prompt(text.lower()), text)
                if heard:
                    right = rated["accuracy"][_EXPERT] == 10
                    words[key] = MarkedTake(heard, clip.speaker, right, not alone.words[0].error)
        if len(words) >= wanted:
            break
    return sentences, list(words.values())


def _heard(
    engine: Engine, recording: Recording, prompt: Prompt, item: str
) -> tuple[Assessment, TakeInputs | None]:
    sound = engine.listen(recording)
    result = engine.judge(sound, prompt)
    return result, inputs_of(item, result, sketch_of(sound, result)) if result.scores else None


def _without_scores(take: MarkedTake) -> MarkedTake:
    return replace(take, heard=replace(take.heard, values=_SAME_FOR_ALL), passed=True)
