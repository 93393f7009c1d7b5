"""The last step of scoring, after which grades, words' numbers and `overall` agree."""

from dataclasses import replace
from statistics import fmean

from tutor.core.assessment import WELL_SAID, Assessment, Scores, WordResult, band_of
from tutor.core.prompt import Prompt
from tutor.core.units import Score
from tutor.core.word_score import word_score

# In the experts' takes under 85, the weakest sound is under this seven times in ten.
_DOUBTED_UNDER: Score = 90.0
_ABOVE_ITS_WORDS: Score = 5.0
"""The most that a take's score may exceed the mean of its words' scores."""
_ACCENT_SHARE = 0.2
"""Of `overall`, lost where every accent is wrong. Our judgement: no teacher's marks measure it."""


def graded(assessment: Assessment, prompt: Prompt) -> Assessment:
    """For a scored result that has a word for each of the prompt's."""
    assert assessment.scores
    starts = [*(word.span[0] for word in prompt.words[1:]), len(prompt.text)]
    words = [
        replace(word, guessed=asked.guessed, punctuation=prompt.text[asked.span[1] : end].strip())
        for word, asked, end in zip(assessment.words, prompt.words, starts, strict=True)
    ]
    if assessment.scores.overall < WELL_SAID:
        _doubt_weakest_sound(words)
    words = [_in_its_band(word) for word in words]
    return replace(assessment, words=tuple(words), scores=_bounded(assessment.scores, words))


def _doubt_weakest_sound(words: list[WordResult]) -> None:
    """A sound that would pass in a good take is the likeliest reason for a poorer one."""
    sounds = [
        (unit.score, index, place)
        for index, word in enumerate(words)
        if word.error != "omitted" and not word.guessed
        for place, unit in enumerate(word.units)
    ]
    score, index, place = min(sounds, default=(_DOUBTED_UNDER, 0, 0))
    if score < _DOUBTED_UNDER and not (units := words[index].units)[place].flagged:
        doubted = (*units[:place], replace(units[place], close=True), *units[place + 1 :])
        words[index] = replace(words[index], units=doubted)


def _in_its_band(word: WordResult) -> WordResult:
    if word.error == "omitted":
        return word
    score, error = word_score(word.score, faulted=bool(word.error), doubted=word.grade == "close")
    return replace(word, score=score, error=error)


def _bounded(scores: Scores, words: list[WordResult]) -> Scores:
    said = [word for word in words if word.error != "omitted"]
    ceiling = fmean(word.score for word in said) + _ABOVE_ITS_WORDS
    wrong = [word.accent.flagged for word in said if word.accent and word.accent.heard is not None]
    overall = scores.overall * (1 - _ACCENT_SHARE * fmean(wrong or [0]))
    overall = min(overall, ceiling * len(said) / len(words))
    accuracy = min(scores.accuracy, ceiling)
    return replace(scores, overall=overall, accuracy=accuracy, band=band_of(overall))
