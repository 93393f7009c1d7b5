"""That learners' habits are found, that they are the right ones, and that natives have none."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from tutor.core.assessment import Assessment
from tutor.core.prompt import Prompt
from tutor.engine import Engine
from tutor.habits import Habit, find_habits
from tutor.habits.finding import HeardTake
from tutor.training.data.corpora import LEARNERS, Clip, by_speaker, read_clips
from tutor.training.data.natives import AT_HOME, natives_at_home, results_of
from tutor.training.evaluation.figures import Figure, share
from tutor.training.fit.habits import SENTENCES

_LEAST_SENTENCES = 10  # Few people read twenty for Common Voice.
_READERS_CLIPS = 10  # An audiobook's clip has two sentences or more.
_LEAST_RATED = 3  # Times that a sound was said, for it to have a place among a learner's sounds.
_FOREIGN = ("German", "Israeli", "Hispanic", "Russian", "India", "Filipino", "Second Language")
# What the text has, and what is said in its place: the commonest swaps of several first languages.
_PLANTED = (("Z", "S"), ("V", "B"), ("L", "R"), ("TH", "S"), ("DH", "D"), ("IH", "IY"))


def figures(
    engine: Engine, corpora: Path, split: str = "test", *, every: int = 1
) -> Iterator[Figure]:
    """`every` thins out the learners, for a quick look."""
    learners = by_speaker(read_clips(corpora / LEARNERS, split), SENTENCES)[::every]
    found = [_habits(results_of(engine, own)) for own in tqdm(learners, leave=False, disable=None)]
    data = f"{LEARNERS} `{split}`"
    yield share("Learners with a habit after 20 sentences", data, [*map(bool, found)])
    hits = [hit for pair in zip(learners, found, strict=True) for hit in _among_worst(*pair)]
    yield share("First three habits in the experts' worst third of the sounds", data, hits)

    clips = read_clips(corpora / AT_HOME["en"], split)
    foreign = (c for c in clips if any(name in (c.row["accent"] or "") for name in _FOREIGN))
    data = f"{AT_HOME['en']} `{split}`, 10 to 20 sentences each"
    accented = _with_a_habit(engine, _enough(by_speaker(foreign, SENTENCES)))
    yield share("Fluent speakers of other first languages with a habit", data, accented)
    for language, name in AT_HOME.items():
        blamed = _with_a_habit(engine, _enough(natives_at_home(corpora, language, split)))
        yield share("Natives at home with a habit", f"{name} `{split}`, 10 to 20 each", blamed)
    readers = by_speaker(read_clips(corpora / "en-librispeech", split), _READERS_CLIPS)[::every]
    blamed = _with_a_habit(engine, readers)
    yield share("Audiobook readers with a habit", f"en-librispeech `{split}`", blamed)

    natives = _enough(natives_at_home(corpora, "en", split))[::every]
    planted = [outcome for own in natives for outcome in _planted(engine, own)]
    yield share("A habit planted in half of a native's chances is found", data, planted)


def _enough(speakers: Sequence[list[Clip]]) -> list[list[Clip]]:
    return [own[:SENTENCES] for own in speakers if len(own) >= _LEAST_SENTENCES]


def _habits(results: Sequence[Assessment]) -> list[Habit]:
    found = find_habits([HeardTake(at, result) for at, result in enumerate(results)])
    return [habit for habit in found if habit.stage != "mended"]


def _with_a_habit(engine: Engine, speakers: Sequence[list[Clip]]) -> list[bool]:
    return [bool(_habits(results_of(engine, own))) for own in speakers]


def _among_worst(clips: Sequence[Clip], habits: Sequence[Habit]) -> list[bool]:
    """For those of the first three that are of one sound: the experts marked no others."""
    marks = defaultdict(list)
    for word in (word for clip in clips for word in clip.row["words"]):
        for phone, mark in zip(word["phones"], word["phone_scores"], strict=True):
            marks[phone.rstrip("012")].append(mark)
    means = {phone: fmean(own) for phone, own in marks.items() if len(own) >= _LEAST_RATED}
    worst = sorted(means, key=means.__getitem__)[: len(means) // 3]
    return [habit.expected in worst for habit in habits[:3] if habit.expected]


def _planted(engine: Engine, clips: Sequence[Clip]) -> Iterator[bool]:
    """The text gains as many of a sound as it has, each where the native said its rival."""
    sounds, prompts = [engine.listen(c.recording()) for c in clips], [c.prompt() for c in clips]
    units = [
        ((take, index, at), unit.label)
        for take, prompt in enumerate(prompts)
        for index, word in enumerate(prompt.words)
        for at, unit in enumerate(word.pronunciations[0])
    ]
    for expected, said in _PLANTED:
        real = sum(label == expected for _, label in units)
        places = [place for place, label in units if label == said]
        chosen = random.Random(0).sample(places, min(real, len(places)))
        results = [
            engine.judge(sound, _changed(prompt, [p[1:] for p in chosen if p[0] == take], expected))
            for take, (sound, prompt) in enumerate(zip(sounds, prompts, strict=True))
        ]
        yield any(habit.expected == expected for habit in _habits(results))


def _changed(prompt: Prompt, places: Sequence[tuple[int, ...]], label: str) -> Prompt:
    words = list(prompt.words)
    for index, at in places:
        units = list(words[index].pronunciations[0])
        units[at] = replace(units[at], label=label, sounds=(label,))
        words[index] = replace(words[index], pronunciations=(tuple(units),))
    return replace(prompt, words=tuple(words))
