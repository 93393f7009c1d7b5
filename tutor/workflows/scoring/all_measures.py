"""Every measure of a take or a talk, what each means, and the user's own in-domain text."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tutor.core.assessment import Assessment, Talk
from tutor.core.errors import InputError, Message
from tutor.core.paths import data_folder, private_folder
from tutor.core.progress import Progress
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.languages import make_prompt
from tutor.workflows.files.disk import reading, writing
from tutor.workflows.files.prose import read_prose
from tutor.workflows.scoring.rescale import ENGINE_OVERALL, LR_CLASS

MAX_DOMAIN_BYTES = 1_000_000
_KEPT = Path("texts", "domain.txt")
_MARGIN: Seconds = 0.15  # Around a talk's sentence, whose times are those of its words.

MEANINGS: Mapping[str, str] = {
    "ll_native": "How well the speech fits the text under the native model. Higher is closer.",
    "ll_non_native": "How well the speech fits the text under the model adapted to learners.",
    "ll_best": "How well the speech fits any run of sounds under the native model.",
    "lr": "The native model's fit less the learners' model's. Higher is more like a native.",
    "lr_posterior": "The text's fit less the best fit of any sounds. Near 0 is best.",
    "lr_adapted": "The native model's fit less the learners' model's, for any run of sounds.",
    "lr_mother": "The fit of English sounds less that of Japanese ones. Higher is more English.",
    LR_CLASS: "The native model's fit less that of the model adapted to this class.",
    "substitution_rate": "The share of the text's sounds that were recognised as other sounds.",
    "insertion_rate": "Extra sounds recognised, as a share of the text's sounds.",
    "deletion_rate": "The share of the text's sounds with nothing recognised in their place.",
    "correct_rate": "The share of the text's sounds that were recognised.",
    "accuracy_rate": "The share of the text's sounds recognised, less the extra sounds.",
    "rate_of_speech": "Phones or morae a second, without silences.",
    "mora_length_sd": "How much morae or syllables differ in length, in seconds.",
    "power_sd": "How much the loudness varies, in decibels.",
    "pitch_sd": "How much the pitch varies, in semitones. Low is monotone.",
    "spectrum_change_mean": "How fast the sound changes from one 10 ms frame to the next.",
    "spectrum_change_sd": "How much that speed of change varies: its standard deviation.",
    "spectrum_change_variance": "How much that speed of change varies: its variance.",
    "pair_score": "Checks of confusable pairs passed, from 1 (under 70%) to 4 (90% or more).",
    "word_correct_general": "The share of words that a recogniser of everyday English got.",
    "word_correct_domain": "The share of words that a recogniser of the in-domain text got.",
    "word_deletion_general": "The share of words that the everyday recogniser dropped.",
    "word_deletion_domain": "The share of words that the in-domain recogniser dropped.",
    "entropy_general": "How unexpected the wording is in everyday English, in bits a word.",
    "entropy_domain": "How unexpected the wording is for the in-domain text, in bits a word.",
    "perplexity_general": "Among how many words the everyday model hesitates, on average.",
    "perplexity_domain": "Among how many words the in-domain model hesitates, on average.",
    "adjusted_perplexity_general": "Everyday perplexity, raised for the words that it lacks.",
    "adjusted_perplexity_domain": "In-domain perplexity, raised for the words that it lacks.",
    ENGINE_OVERALL: "The engine's own overall score, before the teachers' calibration.",
}
"""One line for every measure, in showing order."""


def with_all_measures(
    assessment: Assessment,
    recording: Recording,
    text: str,
    *,
    domain_text: str | None = None,
    progress: Progress | None = None,
) -> Assessment:
    """With LR_mother, word recognition and perplexity, if it is scored English.

    A talk has its own text.
    """
    from tutor.engine import words

    if assessment.scores is None or assessment.language != words.LANGUAGE:
        return assessment
    spoken = _sentences(assessment.talk, recording) if assessment.talk else [(recording, text)]
    domain_text = kept_domain_text() if domain_text is None else domain_text
    found = words.word_measures(spoken, domain_text=domain_text, progress=progress)
    return replace(
        assessment, measures=assessment.measures | _mother_tongue(assessment, spoken) | found
    )


def _mother_tongue(assessment: Assessment, spoken: list[tuple[Recording, str]]) -> dict[str, float]:
    """The mean of the sentences. Nothing where the take's engine is no longer installed."""
    from tutor.engine import load_engine
    from tutor.engine.talk.script import read_script

    found = defaultdict(list)
    with suppress(InputError):
        engine = load_engine(assessment.engine)
        for recording, text in spoken:
            if assessment.talk:  # Its sentences may hold words that cannot be read.
                script = read_script(text, assessment.language)
                words = tuple(word for line in script.lines for word in line.words)
                prompt = Prompt(text, script.language, words)
            else:
                prompt = make_prompt(text, language=assessment.language)
            for name, value in engine.mother_tongue_measures(
                engine.listen(recording), prompt
            ).items():
                found[name].append(value)
    return {name: fmean(values) for name, values in found.items()}


def read_domain_text(path: Path) -> str:
    """InputError unless a bigram model can be made of it."""
    with reading(path):
        _check_size(path.name, path.stat().st_size)
    return _usable(read_prose(path))


def keep_domain_text(text: str | None) -> None:
    """Make it this computer's in-domain text. None goes back to the shipped model."""
    if text is None:
        (data_folder() / _KEPT).unlink(missing_ok=True)
        return
    _check_size(Message("The in-domain text"), len(text))
    with writing(private_folder(_KEPT.parent.name) / _KEPT.name) as draft:
        draft.write_text(_usable(text), encoding="utf-8", errors="replace")


def kept_domain_text() -> str | None:
    path = data_folder() / _KEPT
    return read_prose(path) if path.is_file() else None


def _sentences(talk: Talk, recording: Recording) -> list[tuple[Recording, str]]:
    """Those that were scored, without the notes and links that a speaker does not say."""
    from tutor.engine.talk.layout import plain_text

    return [
        (
            recording.between(one.start - _MARGIN, one.end + _MARGIN),
            plain_text(talk.text[slice(*one.span)]).text,
        )
        for one in talk.sentences
        if one.scores and one.start is not None and one.end is not None
    ]


def _check_size(name: str, size: int) -> None:
    if size > MAX_DOMAIN_BYTES:
        raise InputError("{0} is over the limit of {1} MB.", name, MAX_DOMAIN_BYTES // 10**6)


def _usable(text: str) -> str:
    from tutor.engine.words import bigrams_of

    bigrams_of(text)
    return text
