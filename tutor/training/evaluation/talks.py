"""Talks joined from single clips: that they score as the clips do, and that the script is followed.

docs/talk-scoring.md has the method.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tutor.core.assessment import Aside, Assessment, Sentence, Stretch
from tutor.engine import Engine
from tutor.engine.talk import assess_talk
from tutor.languages import make_prompt
from tutor.training.data.corpora import LEARNERS, Clip, by_speaker
from tutor.training.evaluation.figures import Figure, held_out_clips, overall, share, source
from tutor.training.evaluation.joining import joined, paragraph_at, script_of, troubled

Outcomes = dict[str, list[float]]

_POINTS = "points"


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    learners = by_speaker(held_out_clips(corpora, LEARNERS))
    natives = by_speaker(held_out_clips(corpora, "en-librispeech"))
    japanese = held_out_clips(corpora, "ja-commonvoice")
    yield from figures_of(engine, LEARNERS, [clips[:12] for clips in learners[::3]])
    yield from figures_of(engine, "en-librispeech", [clips[:7] for clips in natives])
    yield from figures_of(engine, "ja-commonvoice", [japanese[at::4] for at in range(4)])


def figures_of(engine: Engine, name: str, talks: Sequence[Sequence[Clip]]) -> Iterator[Figure]:
    outcomes: Outcomes = defaultdict(list)
    rng = random.Random(0)
    for at, clips in enumerate(tqdm(talks, name, leave=False, disable=None)):
        alone = [engine.assess(clip.recording(), make_prompt(clip.row["text"])) for clip in clips]
        _compare(engine, clips, alone, outcomes)
        _plant(engine, clips, rng, outcomes)
        own = {clip.row["text"] for clip in clips}
        other = script_of([clip for clip in talks[at - 1] if clip.row["text"] not in own])
        result = assess_talk(engine, joined([clip.recording() for clip in clips[:5]])[0], other)
        outcomes["Another script: `off_script`"].append(result.status == "off_script")
    data = source(name, sum(map(len, talks)))
    for check, values in outcomes.items():
        if check.endswith(_POINTS):
            yield Figure(check, data, len(values), f"{np.mean(values):.2f}")
        else:
            yield share(check, data, [bool(value) for value in values])


def _compare(
    engine: Engine, clips: Sequence[Clip], alone: Sequence[Assessment], outcomes: Outcomes
) -> None:
    recordings = [clip.recording() for clip in clips]
    # Cut at the words' edges, so that no pause shows where a sentence ends.
    trimmed = [
        recording.between(*_spoken(result)) if result.scores else recording
        for recording, result in zip(recordings, alone, strict=True)
    ]
    for how, parts in (("Joined", recordings), ("Joined with no pauses", trimmed)):
        talk = assess_talk(engine, joined(parts)[0], script_of(clips))
        for sentences, single in zip(_paragraphs(talk, len(clips)), alone, strict=True):
            if single.scores:
                marks = [each.scores.overall if each.scores else 0.0 for each in sentences]
                sizes = [len(range(*each.words)) or 1 for each in sentences]
                change = (np.average(marks, weights=sizes) if marks else 0) - overall(single)
                outcomes[f"{how}: `overall` less that alone, {_POINTS}"].append(change)
                outcomes[f"{how}: the same without its sign, {_POINTS}"].append(abs(change))


def _plant(engine: Engine, clips: Sequence[Clip], rng: random.Random, outcomes: Outcomes) -> None:
    plan = troubled(len(clips), rng)
    recording, places = joined([clips[at].recording() for at in plan.said])
    result = assess_talk(engine, recording, script_of(clips[: plan.lines]))
    asides = result.talk.asides if result.talk else ()
    paragraphs = _paragraphs(result, plan.lines)
    for at, sentences in enumerate([*paragraphs, [], []]):
        times = [place for said, place in zip(plan.said, places, strict=True) if said == at]
        beside = [aside for aside in asides if _covers(aside, times)]
        scored = bool(sentences) and all(_within(each, times) for each in sentences)
        if at >= plan.lines:
            found = any(aside.repeats is None for aside in beside)
            outcomes["Improvised: set aside"].append(found)
        elif at == plan.skipped:
            found = bool(sentences) and all(each.status == "skipped" for each in sentences)
            outcomes["Skipped: reported"].append(found)
        elif at == plan.repeated:
            found = scored and any(aside.repeats is not None for aside in beside)
            outcomes["Repeated: one try scored, one set aside"].append(found)
        elif at == plan.moved:
            outcomes["Moved: scored where it was said"].append(scored)
        else:
            outcomes["Among those, the rest: scored where they were said"].append(scored)


def _paragraphs(result: Assessment, count: int) -> list[list[Sentence]]:
    """A clip may hold several sentences."""
    found: list[list[Sentence]] = [[] for _ in range(count)]
    if talk := result.talk:
        for sentence in talk.sentences:
            found[paragraph_at(talk.text, sentence.span[0])].append(sentence)
    return found


def _spoken(result: Assessment) -> tuple[float, float]:
    times = [time for word in result.words for time in (word.start, word.end) if time is not None]
    return min(times), max(times)


def _within(found: Sentence, places: Sequence[Stretch]) -> bool:
    if found.start is None or found.end is None:
        return False
    return any(place.start <= (found.start + found.end) / 2 <= place.end for place in places)


def _covers(aside: Aside, places: Sequence[Stretch]) -> bool:
    """Two clips in a row may make one aside."""
    shared = (min(aside.end, place.end) - max(aside.start, place.start) for place in places)
    return max(shared, default=0) >= min(1.0, aside.end - aside.start)
