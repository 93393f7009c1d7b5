"""Right words in hard conditions, which are simulated: other voices, echo and slow speech."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import RATE, find_speech
from tutor.audio.tempo import slowed
from tutor.core.recording import Recording
from tutor.core.units import Floats
from tutor.engine import Engine
from tutor.engine.acoustic.frames import analyse
from tutor.languages import LANGUAGES, make_prompt
from tutor.training.data.augmentation import hummed, reverberant, spoken_power
from tutor.training.evaluation.figures import Figure, blamed, held_out_clips, overall, share, source

_WORDS = {"en-words": "en-commonvoice", "ja-kanjialive": "ja-commonvoice-b"}
"""And the corpus of the other voice."""
_EVERY_NTH = 4
_OTHER_VOICE = 18.0  # Decibels down.
_RT60, _WET, _SLOW = 0.8, 1.0, 0.65


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    for name, others in _WORDS.items():
        clips, talk = held_out_clips(corpora, name)[::_EVERY_NTH], held_out_clips(corpora, others)
        rng, data = np.random.default_rng(0), source(name, len(clips))
        flagged, changes, hums, credited = defaultdict(list), defaultdict(list), [], []
        for at, clip in enumerate(clips):
            word, prompt = resample(clip.recording(), RATE).samples, clip.prompt()
            plain = overall(engine.assess(Recording(word, RATE), prompt))
            voice = find_speech(talk[at % len(talk)].recording()).samples
            for condition, samples in _conditions(word, voice, rng).items():
                result = engine.assess(Recording(samples.astype(np.float32), RATE), prompt)
                flagged[condition].append(blamed(result))
                changes[condition].append(abs(overall(result) - plain))
            frames = analyse(word, LANGUAGES[prompt.language].phonology)
            hum = Recording(hummed(frames.pitch, frames.levels, rng), RATE)
            hums.append(engine.assess(hum, prompt).scores is None)
            another = resample(clips[at - len(clips) // 2].recording(), RATE).samples
            both = Recording(np.concatenate([_quieter(word, another), another]), RATE)
            credited.append(not blamed(engine.assess(both, prompt)))
        for condition, outcomes in flagged.items():
            yield share(f"{condition}: flagged or refused", data, outcomes)
            change = f"{np.mean(changes[condition]):.1f}"
            yield Figure(f"{condition}: mean change in `overall`", data, len(clips), change)
        yield share("The word 18 dB down, then another word: passes", data, credited)
        yield share("The word's tune in a synthetic hum: refused", data, hums)
    yield _rhymes(engine, corpora)


def _quieter(voice: Floats, than: Floats) -> Floats:
    return voice * (spoken_power(than) / spoken_power(voice) / 10 ** (_OTHER_VOICE / 10)) ** 0.5


def _conditions(word: Floats, voice: Floats, rng: np.random.Generator) -> dict[str, Floats]:
    other, padded = _quieter(voice, word), np.pad(word, RATE)
    return {
        "Another voice 18 dB down, before": np.concatenate([other[: 2 * RATE], word]),
        "Another voice 18 dB down, throughout": padded + np.resize(other, len(padded)),
        "At 0.65 of its speed": slowed(Recording(word, RATE), _SLOW).samples,
        "With an RT60 of 0.8 s": reverberant(padded, _RT60, _WET, rng)[0],
    }


def _rhymes(engine: Engine, corpora: Path) -> Figure:
    clips, rng, found = held_out_clips(corpora, "en-rhymes")[::7], np.random.default_rng(0), []
    for clip in clips:
        samples = np.pad(resample(clip.recording(), RATE).samples, (0, RATE // 2))
        text = clip.row["text"].removesuffix(clip.row["word"]) + rng.choice(clip.row["rhymes"])
        echoing = Recording(reverberant(samples, _RT60, _WET, rng)[0], RATE)
        result = engine.assess(echoing, make_prompt(text))
        found.append(blamed(result, slice(-1, None)) or result.room is not None)
    check = "A wrong rhyme with that echo: flagged, or the room is named"
    return share(check, source("en-rhymes", len(clips)), found)
