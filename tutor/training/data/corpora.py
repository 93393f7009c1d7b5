"""The speech corpora: which there are, and what each row says."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tutor.audio.files import read_audio
from tutor.core.errors import InputError
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.languages import LANGUAGES, make_prompt, prompt_from_phones

Kind = Literal["native", "learner", "accented", "noise", "hum"]
"""`learner` is speech that experts rated. `accented` is unrated, and mostly synthetic."""

FOLDS = 3
LEARNERS = "en-speechocean762"


@dataclass(frozen=True, slots=True)
class Corpus:
    name: str
    kind: Kind
    copies: int
    """How many versions of each clip are trained on. Of two or more, the first is untouched."""
    synthetic: bool = False
    doubtful: float = 0.0
    """The share that is dropped for fitting its text worst."""

    @property
    def language(self) -> str:
        return self.name[:2]

    @property
    def folder(self) -> str:
        """A corpus of natives and others is used as two, the second with a suffix."""
        return self.name.removesuffix("+others")


TRAINING_CORPORA = (
    Corpus(LEARNERS, "learner", 3),
    Corpus("en-librispeech", "native", 2, doubtful=0.03),
    Corpus("en-an4", "native", 1, doubtful=0.03),
    Corpus("en-commonvoice", "native", 4, doubtful=0.06),
    Corpus("en-commonvoice+others", "accented", 2),
    Corpus("en-commands", "native", 4, doubtful=0.1),  # Some of its speakers are not native.
    Corpus("en-piper-words", "native", 2, synthetic=True, doubtful=0.05),
    Corpus("en-kokoro-words", "native", 5, synthetic=True, doubtful=0.05),
    Corpus("en-katakana", "accented", 3, synthetic=True),
    Corpus("ja-tofugu", "native", 2, doubtful=0.01),
    Corpus("ja-jvnv", "native", 2, doubtful=0.15),
    Corpus("ja-commonvoice-b", "native", 5, doubtful=0.1),
    Corpus("ja-commonvoice-c", "native", 4, doubtful=0.35),  # Three in ten may be by learners.
    Corpus("ja-kokoro", "native", 6, synthetic=True, doubtful=0.08),
    Corpus("ja-piper-accented", "accented", 1, synthetic=True),
    Corpus("ja-kokoro-accented", "accented", 3, synthetic=True),
)


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    folder: Path
    row: dict[str, Any]

    @property
    def speaker(self) -> str:
        return str(self.row["speaker"])

    def recording(self) -> Recording:
        return read_audio(self.folder / self.row["audio"])

    def prompt(self) -> Prompt:
        """With the pronunciation that the row fixes, if it does."""
        row = self.row
        if "morae" in row:
            units = LANGUAGES[row["language"]].phonology.pronounce(row["morae"])
            return Prompt(row["text"], row["language"], (Word(row["text"], (0, 0), (units,)),))
        if "words" in row:
            return prompt_from_phones([(word["text"], word["phones"]) for word in row["words"]])
        return self.plain_prompt()

    def plain_prompt(self) -> Prompt:
        """As a user would get it from the text."""
        row = self.row
        return make_prompt(row["text"], language=row["language"], reading=row.get("reading"))


def read_clips(folder: Path, split: str) -> list[Clip]:
    manifest = folder / "manifest.jsonl"
    if not manifest.is_file():
        raise InputError("{0} lacks the corpus {1}.", folder.parent, folder.name)
    rows = map(json.loads, manifest.read_text(encoding="utf-8").splitlines())
    return [Clip(folder, row) for row in rows if row["split"] == split]


def by_speaker(clips: Iterable[Clip], most: int | None = None) -> list[list[Clip]]:
    speakers = defaultdict(list)
    for clip in clips:
        speakers[clip.speaker].append(clip)
    return [own[:most] for own in speakers.values()]


def speaker_folds(clips: Iterable[Clip]) -> dict[str, int]:
    """Deal speakers out in turn. A corpus of one starts at the end, apart from a corpus of two."""
    speakers = [speaker for speaker, _ in Counter(clip.speaker for clip in clips).most_common()]
    first = FOLDS - 1 if len(speakers) == 1 else 0
    return {speaker: turn % FOLDS for turn, speaker in enumerate(speakers, start=first)}
