"""The result of scoring one take, as the window, the JSON, the database and the reports read it.

Times are from the start of the recording. docs/command-line.md describes the JSON.
"""

from dataclasses import dataclass, field
from typing import Literal

from tutor.core.units import Hertz, Score, Seconds

Status = Literal["scored", "no_speech", "off_script", "unusable_audio", "error"]
EngineName = Literal["neural", "classic"]
Strictness = Literal["lenient", "standard", "strict"]
LengthError = Literal["short", "long"]
Grade = Literal["good", "close", "wrong"]
RoomFault = Literal["echo", "noise"]

WELL_SAID: Score = 85.0
"""From here a take or a part of its score needs no reason: 4.4 on the teachers' scale."""
GOOD_WORD: Score = 90.0
"""Where a word's score starts to be good. Experts give 9 of 10 to most words that are close."""


@dataclass(frozen=True, slots=True)
class ScoringOptions:
    strictness: Strictness = "standard"
    judge_accent: bool = True


@dataclass(frozen=True, slots=True)
class UnitResult:
    label: str
    start: Seconds | None
    end: Seconds | None
    score: Score
    flagged: bool
    heard: str | None
    """What a flagged unit sounded like: "" if it was left out, None if the engine cannot tell."""
    length: LengthError | None = None
    """Set where the fault is one of length: a clipped ー, ッ or ン, or a mora held too long."""
    close: bool = False
    """Accented or in doubt, though not wrong."""
    doubt: float | None = None
    """The chance, to a listener who has heard only natives, that something else was said."""
    leaning: str | None = None
    """What it was otherwise most like, as `heard` has it. One take's leaning proves nothing."""
    added_doubt: float | None = None
    """The chance that a sound was added after it."""
    added_leaning: str | None = None
    """The likeliest such sound."""
    likeness: Score | None = None
    """Japanese: the share of natives' own morae that lie further from natives' than this one."""

    @property
    def grade(self) -> Grade:
        return "wrong" if self.flagged else "close" if self.close else "good"


@dataclass(frozen=True, slots=True)
class Beat:
    """A mora or an English syllable, beside native lengths for it at this speaker's tempo."""

    label: str
    start: Seconds
    end: Seconds
    expected: Seconds
    shortest: Seconds
    longest: Seconds
    length: LengthError | None = None
    """Set only where a unit of this beat is flagged for its length."""
    paused: Seconds = 0.0
    """The silence inside it, which is no part of its length."""

    @property
    def seconds(self) -> Seconds:
        return self.end - self.start - self.paused


@dataclass(frozen=True, slots=True)
class Stress:
    """Syllables count from 0. The stress is wrong where `heard` is another syllable."""

    expected: int
    heard: int | None
    score: Score | None
    """None where the word was not said, or lost its stress as weak words do."""

    @property
    def flagged(self) -> bool:
        return self.heard not in (None, self.expected)


@dataclass(frozen=True, slots=True)
class Accent:
    """The mora of the word, from 1, after which its phrase's pitch falls; 0 for no fall."""

    expected: tuple[int, ...]
    heard: int | None
    """None where the pitch is unclear."""
    flagged: bool
    high: tuple[bool, ...]
    """The target: whether each mora is high."""


@dataclass(frozen=True, slots=True)
class WordResult:
    text: str
    start: Seconds | None
    end: Seconds | None
    score: Score
    error: Literal["mispronounced", "omitted"] | None
    units: tuple[UnitResult, ...]
    span: tuple[int, int] = (0, 0)
    """Where the word stands in the prompt's text."""
    beats: tuple[Beat, ...] = ()
    stress: Stress | None = None
    accent: Accent | None = None
    guessed: bool = False
    """Whether its reading was guessed from the spelling, so that a fault may be the tutor's."""
    punctuation: str = ""
    """What follows it in the text."""

    @property
    def misplaces_emphasis(self) -> bool:
        return any(mark.flagged for mark in (self.stress, self.accent) if mark)

    @property
    def grade(self) -> Grade:
        if self.error:
            return "wrong"
        doubted = self.misplaces_emphasis or any(unit.close for unit in self.units)
        return "close" if doubted or self.score < GOOD_WORD else "good"


@dataclass(frozen=True, slots=True)
class Insertion:
    start: Seconds
    end: Seconds
    heard: str
    word: int | None = None
    """The word that the sound was added to; None for speech between words."""
    after: int | None = None
    """The unit of that word which it follows; -1 where it comes before the first."""
    close: bool = False
    """Whether it is an accent, which leaves its word `close`. Any other makes its word wrong."""


@dataclass(frozen=True, slots=True)
class Pause:
    """A long silence between two words."""

    start: Seconds
    end: Seconds


@dataclass(frozen=True, slots=True)
class PairCheck:
    """Flagged exactly where its unit is flagged and was heard as the rival."""

    word: int
    unit: int
    expected: str
    rival: str
    probability: float
    """Of the expected member."""
    flagged: bool
    pair: str
    """The pair's name in its language's `Phonology.pairs`."""


@dataclass(frozen=True, slots=True)
class Scores:
    """A score that the engine cannot give for the language is None."""

    overall: Score
    accuracy: Score
    fluency: Score | None
    prosody: Score | None
    completeness: Score
    intelligibility: Score | None
    band: float
    """The teachers' scale, from 1 to 5."""
    rhythm: Score | None = None
    accent: Score | None = None


@dataclass(frozen=True, slots=True)
class PitchTrack:
    start: Seconds
    step: Seconds
    hertz: tuple[Hertz, ...]
    """0 where there is no voice."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """One sentence of a talk's text. Only one that was scored has scores."""

    span: tuple[int, int]
    """Where it stands in the talk's text."""
    words: tuple[int, int]
    """The first of its words in the assessment, and the one after the last.

    A sentence has none where their loss is not the speaker's fault: its audio was unusable, or
    the transcriber wrote what was not said.
    """
    status: Literal["scored", "skipped", "unusable_audio"]
    start: Seconds | None = None
    end: Seconds | None = None
    scores: Scores | None = None


@dataclass(frozen=True, slots=True)
class Aside:
    """Speech in a talk that is not scored: another try at a sentence, or words off the script."""

    start: Seconds
    end: Seconds
    repeats: int | None = None
    """The sentence that it is a try at."""


@dataclass(frozen=True, slots=True)
class Stretch:
    start: Seconds
    end: Seconds


@dataclass(frozen=True, slots=True)
class Talk:
    """What a long recording has beside its words, whose spans are in `text`."""

    text: str
    transcribed: bool
    """Whether the text is a machine's transcript, corrected or not, which can hide errors."""
    seconds: Seconds
    sentences: tuple[Sentence, ...]
    asides: tuple[Aside, ...] = ()
    hesitations: tuple[Pause, ...] = ()
    """The pauses inside phrases."""
    monotone: tuple[Stretch, ...] = ()
    unread: tuple[tuple[int, int], ...] = ()
    """The spans of the text that the language cannot read, which are not judged."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Assessment:
    """Only a `scored` take has scores. Any other, and one with a `room`, has a message."""

    id: str | None = None
    status: Status
    message: str | None = None
    language: str | None = None
    engine: EngineName | None = None
    model_version: str | None = None
    scores: Scores | None = None
    words: tuple[WordResult, ...] = ()
    insertions: tuple[Insertion, ...] = ()
    pauses: tuple[Pause, ...] = ()
    pairs: tuple[PairCheck, ...] = ()
    measures: dict[str, float] = field(default_factory=dict)
    pitch: PitchTrack | None = None
    room: RoomFault | None = None
    """What in the room may have hidden errors from a take that was scored."""
    talk: Talk | None = None


def unit_before(added: Insertion, word: WordResult) -> int:
    """`after`, which results stored by 0.2 give by their times alone."""
    if added.after is not None:
        return added.after
    begun = (unit.start is not None and unit.start < added.start for unit in word.units)
    return max((place for place, before in enumerate(begun) if before), default=-1)


def band_of(overall: Score) -> float:
    """An overall score on the teachers' scale of 1 to 5."""
    return 1 + overall / 25
