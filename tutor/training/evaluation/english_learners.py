"""Agreement with speechocean762's experts, refusals, and robustness."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import RATE
from tutor.core.assessment import Assessment
from tutor.core.recording import Recording
from tutor.core.units import Floats
from tutor.engine import Engine
from tutor.languages.english.phones import PHONOLOGY, VOWELS
from tutor.training.data.augmentation import CAFE, read_noise, with_noise
from tutor.training.data.corpora import LEARNERS
from tutor.training.evaluation.figures import (
    Figure,
    correlation,
    held_out_clips,
    in_turn,
    overall,
    share,
    source,
    units_of,
)
from tutor.training.evaluation.utterances import Utterance, sets_of, share_understood

_EVERY_NTH_VARIED = 6
_BRIEF = 0.045  # Seconds: four frames or fewer.
_GROUPS: dict[str, Callable[[dict[str, Any]], bool]] = {
    "children": lambda row: row["age"] < 18,
    "adults": lambda row: row["age"] >= 18,
    "female": lambda row: row["sex"] == "f",
    "male": lambda row: row["sex"] == "m",
}


class Scored(NamedTuple):
    row: dict[str, Any]
    given: Assessment
    """Against the corpus's phones."""
    plain: Assessment


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    clips, cafe, rng = (
        held_out_clips(corpora, LEARNERS),
        read_noise(corpora, CAFE),
        np.random.default_rng(0),
    )
    variations: dict[str, Callable[[Floats], Floats]] = {
        "at −20 dB gain": lambda samples: np.round(samples * 3276.8) / 32768,
        "with café noise at 20 dB SNR": lambda samples: with_noise(samples, cafe, 20, rng),
        "with 5 s of silence at each end": lambda samples: np.pad(samples, 5 * RATE),
    }
    scored, off_script, changes = [], [], defaultdict(list)
    for number, (clip, other) in enumerate(in_turn(clips)):
        recording, prompt = resample(clip.recording(), RATE), clip.prompt()
        sound = engine.listen(recording)
        given = engine.judge(sound, prompt)
        scored.append(Scored(clip.row, given, engine.judge(sound, clip.plain_prompt())))
        off_script.append(engine.judge(sound, other.plain_prompt()).status == "off_script")
        for name, vary in variations.items() if number % _EVERY_NTH_VARIED == 0 else ():
            varied = engine.assess(Recording(vary(recording.samples), RATE), prompt)
            changes[name].append(abs(overall(varied) - overall(given)))

    data = source(LEARNERS, len(clips))
    yield from _main_figures(scored, data)
    yield from _further_figures(scored, data)
    yield from _diagnoses(scored, data)
    yield share("Scored against another sentence: `off_script`", data, off_script)
    for name, sizes in changes.items():
        check = f"Mean absolute change in `overall` {name}"
        yield Figure(check, source(LEARNERS, len(sizes)), len(sizes), f"{np.mean(sizes):.2f}")
    for group, belongs in _GROUPS.items():
        members = [item for item in scored if belongs(item.row)]
        yield from _main_figures(members, f"{group}, {len(members):,} of those clips")


def _main_figures(scored: Sequence[Scored], data: str) -> Iterator[Figure]:
    phones = [item for row, result, _ in scored for item in _phones(row, result)]
    yield correlation("r, phone", data, [(score, mark) for score, _, mark in phones])
    yield correlation(
        "r, word", data, [p for row, result, _ in scored for p in _words(row, result)]
    )
    yield correlation(
        "r, total", data, [(overall(s.given), _rating(s.row, "total")) for s in scored]
    )
    yield share("Flags on phones under 1.5", data, [mark < 1.5 for _, flag, mark in phones if flag])
    yield share("Phones under 0.5 flagged", data, [flag for _, flag, mark in phones if mark < 0.5])
    yield share("Refused", data, [not item.given.scores for item in scored])


def _further_figures(scored: Sequence[Scored], data: str) -> Iterator[Figure]:
    for name, rating in (("fluency", "fluency"), ("prosody", "prosodic")):
        pairs = [(getattr(s.given.scores, name, 0), _rating(s.row, rating)) for s in scored]
        yield correlation(f"r, {name}", data, pairs)
    released = [item for item in scored if "released" in item.row]
    for name, rating in (("accuracy", "accuracy"), ("overall", "total")):
        pairs = [(getattr(s.given.scores, name, 0), s.row["released"][rating]) for s in released]
        yield correlation(f"r, {rating} as released", source(LEARNERS, len(released)), pairs)
    totals = [(overall(item.given), _rating(item.row, "total")) for item in scored]
    for size in (5, 10):
        yield correlation(f"r, total over {size} sentences", data, _averaged(scored, totals, size))
    stresses = [
        (word.stress.score, np.median(rated["stress"]))
        for row, result, _ in scored
        for word, rated in zip(result.words, row["words"], strict=False)
        if word.stress and word.stress.score is not None
    ]
    yield correlation("r, stress of words of two or more syllables", data, stresses)
    understood = [
        (getattr(result.scores, "intelligibility", 0), share_understood(row))
        for row, result, _ in scored
    ]
    yield correlation("r, intelligibility (against its stand-in)", data, understood)
    yield correlation("r, the same over 10 sentences", data, _averaged(scored, understood, 10))
    words = [pair for row, _, result in scored for pair in _words(row, result)]
    yield correlation("r, word, from plain text", data, words)
    totals = [(overall(item.plain), _rating(item.row, "total")) for item in scored]
    yield correlation("r, total, from plain text", data, totals)


def _diagnoses(scored: Sequence[Scored], data: str) -> Iterator[Figure]:
    """A refused take's phones count as good, so refusing cannot raise these."""
    graded: list[tuple[bool, float]] = []
    for row, result, _ in scored:
        marks = [mark for word in row["words"] for mark in word["phone_scores"]]
        doubted = [unit.grade != "good" for unit in units_of(result)] or [False] * len(marks)
        graded += zip(doubted, marks, strict=True)
    hits = sum(doubted and mark < 1.5 for doubted, mark in graded)
    f1 = 2 * hits / sum(doubted + (mark < 1.5) for doubted, mark in graded)
    yield Figure("F1 of `close` or `wrong`, for phones under 1.5", data, len(graded), f"{f1:.3f}")
    yield share(
        "Phones under 0.5 that are `close` or `wrong`", data, [d for d, m in graded if m < 0.5]
    )
    named = [
        unit for item in scored for unit in units_of(item.plain) if unit.flagged and unit.heard
    ]
    brief = [(u.end or 0) - (u.start or 0) < _BRIEF for u in named if u.label in VOWELS]
    yield share("Flagged vowels, heard as another sound, of 40 ms or less", data, brief)
    crossed = [not PHONOLOGY.could_be(unit.label, unit.heard or "") for unit in named]
    yield share("Diagnoses that take a vowel for a consonant, or the reverse", data, crossed)


def _rating(row: dict[str, Any], name: str) -> float:
    return float(np.median(row["ratings"][name]))


def _phones(row: dict[str, Any], result: Assessment) -> list[tuple[float, bool, float]]:
    """Score, flag and the experts' mark. A refused take's phones score 0 and carry no flag."""
    marks = [mark for word in row["words"] for mark in word["phone_scores"]]
    found = [(unit.score, unit.flagged) for unit in units_of(result)] or [(0, False)] * len(marks)
    return [(score, flag, mark) for (score, flag), mark in zip(found, marks, strict=True)]


def _words(row: dict[str, Any], result: Assessment) -> list[tuple[float, float]]:
    marks = [float(np.median(word["accuracy"])) for word in row["words"]]
    return list(zip([word.score for word in result.words] or [0] * len(marks), marks, strict=True))


def _averaged(
    scored: Sequence[Scored], pairs: Sequence[tuple[float, float]], size: int
) -> list[tuple[float, float]]:
    """Means over consecutive sentences of one speaker."""
    each = (
        Utterance(item.row, {"ours": ours, "theirs": theirs})
        for item, (ours, theirs) in zip(scored, pairs, strict=True)
    )
    means = sets_of(each, size).values
    return list(zip(means["ours"], means["theirs"], strict=True))
