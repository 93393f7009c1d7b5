"""Made-up talks, for testing what is stored and shown of one apart from the engine."""

from dataclasses import replace
from statistics import fmean

from tests.reports.builders import prompt_of
from tests.ui.builders import flawless, tone, with_flag, with_omission
from tutor.core.assessment import PitchTrack, ScoringOptions, Sentence, Talk, band_of
from tutor.languages import LANGUAGES, detect_language
from tutor.workflows.scoring.talks import store_talk

SCRIPT = "The river is long. We read the report. The light is red. Thank you for the light."
GAP = 0.5


def talk_of(text=SCRIPT, *, scores=(80.0,), wrong=None, skipped=(), transcribed=False, **more):
    """`wrong` gives the score of each word, by its place, whose first sound was heard as W."""
    language = detect_language(text)
    words, sentences, time, reached = [], [], 1.0, 0
    for place, line in enumerate(LANGUAGES[language].sentences(text)):
        first, start = len(words), text.index(line, reached)
        reached, one = start + len(line), flawless(prompt_of(line))
        for index in range(len(one.words)):
            if place in skipped:
                one = with_omission(one, index)
            elif first + index in (wrong or {}):
                one = with_flag(one, index, 0, heard="W")
        for word in one.words:
            span, score = (word.span[0] + start, word.span[1] + start), word.score
            score = (wrong or {}).get(len(words), score)
            moved = _later(word, time - 0.2, span=span, score=score)
            units, beats = ([_later(x, time - 0.2) for x in xs] for xs in (word.units, word.beats))
            words.append(replace(moved, units=tuple(units), beats=tuple(beats)))
        sentence = Sentence((start, reached), (first, len(words)), "skipped")
        if place not in skipped:
            own, end = _scores(one.scores, scores[place % len(scores)]), words[-1].end
            sentence = replace(sentence, status="scored", start=time, end=end, scores=own)
            time = end + GAP
        sentences.append(sentence)
    return replace(
        one,
        scores=_scores(one.scores, fmean(each.scores.overall for each in sentences if each.scores)),
        words=tuple(words),
        pitch=PitchTrack(0.0, 0.05, (180.0,) * round(20 * time)),
        talk=Talk(text, transcribed, time, tuple(sentences), **more),
    )


def add_talk(records, learner, result=None, **terms):
    """Its audio is a short tone."""
    result = result or talk_of()
    script = None if result.talk.transcribed else result.talk.text
    take = store_talk(records, learner, tone(0.3), script, source="file", **terms)
    if script is None:
        records.takes.set_script(take.id, take.text, replace(take.script, text=result.talk.text))
    return records.takes.set_assessment(take.id, result, ScoringOptions())


def _scores(scores, overall):
    return replace(scores, overall=overall, band=band_of(overall), intelligibility=50 + overall / 2)


def _later(part, seconds, **changes):
    if part.start is not None:
        changes |= {"start": part.start + seconds, "end": part.end + seconds}
    return replace(part, **changes)
