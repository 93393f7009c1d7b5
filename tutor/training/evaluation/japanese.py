"""Japanese on native speakers outside training, with errors planted in the text or the timing."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import RATE
from tutor.core.assessment import Assessment
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.engine import Engine
from tutor.engine.checks.measures import recognition_rates
from tutor.engine.pipeline import Sound
from tutor.training.data.augmentation import retimed
from tutor.training.data.corpora import Clip, read_clips
from tutor.training.evaluation.figures import (
    Figure,
    blamed,
    held_out_clips,
    in_turn,
    median_overall,
    overall,
    share,
    source,
    units_of,
)
from tutor.training.evaluation.japanese_edits import edits, morae_of
from tutor.voice import speak
from tutor.voice.japanese import mora_times

_WORDS, _SENTENCES, _SAME_VOICES = "ja-kanjialive", "ja-commonvoice", "ja-tofugu"
_LEAST_MORAE_STRETCHED, _STRETCHES = 3, (1.8, 0.6)
_SYNTHETIC_CLIPS = 100

Outcomes = dict[str, list[bool]]


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    clips = held_out_clips(corpora, _WORDS)
    trained = {clip.row["reading"] for clip in read_clips(corpora / _SAME_VOICES, "train")}
    heard = [(clip, engine.listen(clip.recording())) for clip, _ in in_turn(clips)]
    unseen = [(clip, sound) for clip, sound in heard if clip.row["reading"] not in trained]
    data = source(_WORDS, len(clips))
    yield from _words(engine, heard, data)
    yield from _accents(engine, heard, data)
    yield from _comparisons(engine, heard, data)
    yield from _words(engine, unseen, f"readings absent from `train`, {len(unseen)} of those clips")
    clips = held_out_clips(corpora, _SAME_VOICES)
    heard = [(clip, engine.listen(clip.recording())) for clip, _ in in_turn(clips)]
    yield from _words(engine, heard, source(_SAME_VOICES, len(clips)) + ", training's voices")
    yield from _sentences(engine, corpora)
    yield _boundaries(engine, held_out_clips(corpora, _WORDS)[:_SYNTHETIC_CLIPS])


def _words(engine: Engine, heard: Sequence[tuple[Clip, Sound]], data: str) -> Iterator[Figure]:
    said = [(sound, clip.prompt()) for clip, sound in heard]
    results = [engine.judge(sound, prompt) for sound, prompt in said]
    yield _recognition(engine, said, data)
    yield share("Right text: any mora flagged, or refused", data, [*map(blamed, results)])
    yield median_overall(data, results)
    rng, found = random.Random(0), defaultdict(list)
    for sound, prompt in said:
        for kind, edited, places in edits(prompt, rng):
            units = units_of(engine.judge(sound, edited))
            found[kind].append(any(unit.flagged for unit in units[places.start : places.stop]))
    for kind in sorted(found):
        yield share(f"Flagged in place: {kind}", data, found[kind])


def _recognition(engine: Engine, said: Sequence[tuple[Sound, Prompt]], data: str) -> Figure:
    rates = [recognition_rates(engine.attempt(*item))["accuracy_rate"] for item in said]
    morae = [len(morae_of(prompt)) for _, prompt in said]
    accuracy = f"{np.average(rates, weights=morae):.1%}"
    return Figure("Free mora recognition accuracy", data, sum(morae), accuracy)


def _accents(engine: Engine, heard: Sequence[tuple[Clip, Sound]], data: str) -> Iterator[Figure]:
    """A word alone cannot show flat from final-accented, so both count as 0."""
    outcomes: Outcomes = defaultdict(list)
    for clip, sound in heard:
        prompt = clip.prompt()
        morae = len(morae_of(prompt))
        outcomes["Right text: accent flagged"].append(_accent_flagged(engine.judge(sound, prompt)))
        listed = [accent % morae for accent in clip.row.get("accents") or ()]
        if not listed or len(prompt.words) > 1:
            continue
        result = engine.judge(sound, _with_accents(prompt, listed))
        outcomes["Listed accents given: accent flagged"].append(_accent_flagged(result))
        agrees = any(word.accent and word.accent.heard in listed for word in result.words)
        kind = {0: "flat or final", 1: "initial"}.get(listed[0], "medial")
        outcomes["Accent heard agrees with the dictionary"].append(agrees)
        outcomes[f"Accent heard agrees: {kind}"].append(agrees)
        for wrong in set(range(morae)) - set(listed):
            if not wrong or morae_of(prompt)[wrong - 1] not in "ーッン":
                noticed = _accent_flagged(engine.judge(sound, _with_accents(prompt, [wrong])))
                outcomes["A wrong expected accent is flagged"].append(noticed)
    for check in sorted(outcomes):
        yield share(check, data, outcomes[check])


def _with_accents(prompt: Prompt, accents: list[int]) -> Prompt:
    word = replace(prompt.words[0], accents=tuple(accents), accents_certain=True)
    return replace(prompt, words=(word,))


def _accent_flagged(result: Assessment) -> bool:
    return any(word.accent and word.accent.flagged for word in result.words)


def _comparisons(
    engine: Engine, heard: Sequence[tuple[Clip, Sound]], data: str
) -> Iterator[Figure]:
    prompts, rng = [clip.prompt() for clip, _ in heard], random.Random(0)
    wins, falls = [], []
    for (clip, sound), prompt in zip(heard, prompts, strict=True):
        result, morae = engine.judge(sound, prompt), morae_of(prompt)
        others = [p for p in prompts if len(morae_of(p)) == len(morae) and morae_of(p) != morae]
        if others:
            wins.append(overall(result) > overall(engine.judge(sound, rng.choice(others))))
        beats = [beat for word in result.words for beat in word.beats]
        if len(beats) >= _LEAST_MORAE_STRETCHED:
            stretches = [(b.start, b.end, _STRETCHES[at % 2]) for at, b in enumerate(beats)]
            uneven = Recording(retimed(resample(clip.recording(), RATE).samples, stretches), RATE)
            falls.append(overall(result) - overall(engine.assess(uneven, prompt)))
    yield share("The right text outscores another word of its length", data, wins)
    yield share("Stretching morae unevenly lowers `overall`", data, [fall > 0 for fall in falls])
    yield Figure("Median fall from that stretching", data, len(falls), f"{np.median(falls):.1f}")


def _sentences(engine: Engine, corpora: Path) -> Iterator[Figure]:
    clips = held_out_clips(corpora, _SENTENCES)
    said, off_script = [], []
    for clip, other in in_turn(clips):
        said.append((engine.listen(clip.recording()), clip.prompt()))
        off_script.append(engine.judge(said[-1][0], other.prompt()).status == "off_script")
    results, data = [engine.judge(*item) for item in said], source(_SENTENCES, len(clips))
    yield _recognition(engine, said, data)
    yield share("Morae flagged", data, [unit.flagged for r in results for unit in units_of(r)])
    yield share("Refused", data, [not result.scores for result in results])
    yield median_overall(data, results)
    yield share("Scored against another sentence: `off_script`", data, off_script)


def _boundaries(engine: Engine, clips: Sequence[Clip]) -> Figure:
    """A mora that gets no time counts as an infinite error."""
    errors = []
    for clip in clips:
        prompt = clip.prompt()
        truth, units = mora_times(prompt), units_of(engine.assess(speak(prompt), prompt))
        found = [u.start for u in units] if len(units) == len(truth) else [None] * len(truth)
        for start, (true_start, _) in zip(found, truth, strict=True):
            errors.append(np.inf if start is None else abs(start - true_start))
    data = f"synthetic: Open JTalk, unused in training, {len(clips)} words"
    return Figure("Median boundary error", data, len(errors), f"{1000 * np.median(errors):.0f} ms")
