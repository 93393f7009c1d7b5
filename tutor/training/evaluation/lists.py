"""Lists joined from real single words: that each item is found, and scores as it does alone.

docs/list-finding.md has the method.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from tutor.engine import Engine
from tutor.engine.lists import ItemTry, ListFinder
from tutor.training.data.corpora import LEARNERS, Clip, by_speaker, read_clips
from tutor.training.evaluation.figures import Figure, overall, share
from tutor.training.evaluation.readings import JoinedList, SaidItem, read_aloud

_LISTS, _WORDS, _SENTENCES = 4, 25, 10
_POINTS = "points"


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    for name in ("ja-tofugu", "ja-kanjialive", "en-words", "en-commands", LEARNERS):
        yield from figures_of(engine, name, lists_of(corpora, name, "test", _LISTS))


def lists_of(corpora: Path, name: str, split: str, count: int) -> Iterator[JoinedList]:
    """Every other one is numbered, and one in four is read in a random order."""
    rng, clips = Random(0), read_clips(corpora / name, split)
    # The learners' sentences are those of the speakers whom the experts rated lowest.
    weakest = sorted(by_speaker(clips), key=_rating) if name == LEARNERS else []
    for turn in range(count):
        chosen = weakest[turn][:_SENTENCES] if weakest else distinct_words(clips, _WORDS, rng)
        items = [SaidItem(clip.plain_prompt(), clip.recording()) for clip in chosen]
        yield read_aloud(items, corpora, rng, numbered=turn % 2 == 0, shuffled=turn % 4 == 3)


def distinct_words(clips: Sequence[Clip], most: int, rng: Random) -> list[Clip]:
    by_sound = {_sound(clip): clip for clip in rng.sample(clips, len(clips))}
    return rng.sample(list(by_sound.values()), min(most, len(by_sound)))


def figures_of(engine: Engine, name: str, lists: Iterator[JoinedList]) -> Iterator[Figure]:
    outcomes: dict[str, list[float]] = defaultdict(list)
    for made in tqdm(lists, name, leave=False, disable=None):
        reading = ListFinder(engine, [item.prompt for item in made.items]).read(made.recording)
        for at, (item, tries) in enumerate(zip(made.items, reading.tries, strict=True)):
            scored = [each for each in tries if each.result.scores]
            if not made.places[at]:
                outcomes["Skipped: given no score"].append(not scored)
                continue
            best = max(scored, key=lambda each: overall(each.result), default=None)
            found = best is not None and is_at(best, made, at)
            alone = engine.assess(item.recording, item.prompt)
            outcomes["Said: found and scored"].append(found)
            outcomes["The same clips alone: scored"].append(alone.scores is not None)
            if best and found and alone.scores:
                change = overall(best.result) - overall(alone)
                outcomes[f"`overall` less that alone, {_POINTS}"].append(change)
                outcomes[f"The same without its sign, {_POINTS}"].append(abs(change))
    for check, values in sorted(outcomes.items(), key=lambda each: each[0].endswith(_POINTS)):
        if check.endswith(_POINTS):
            yield Figure(check, f"{name} `test`", len(values), f"{np.mean(values):.2f}")
        else:
            yield share(check, f"{name} `test`", [bool(value) for value in values])


def is_at(found: ItemTry, made: JoinedList, item: int) -> bool:
    """Whether the middle of the words that were scored lies where the item was said."""
    times = [t for word in found.result.words for t in (word.start, word.end) if t is not None]
    middle = found.place.start + (min(times) + max(times)) / 2
    return any(place.start <= middle <= place.end for place in made.places[item])


def _sound(clip: Clip) -> str:
    return str(clip.row.get("reading") or clip.row["text"])


def _rating(clips: Sequence[Clip]) -> float:
    return float(np.mean([clip.row["ratings"]["accuracy"] for clip in clips]))
