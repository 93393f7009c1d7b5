"""An assessment as lines for a person to read."""

from collections.abc import Iterator
from dataclasses import asdict
from textwrap import wrap

from tutor.core.assessment import Assessment, WordResult
from tutor.workflows.batch.results import fault_of
from tutor.workflows.practice.coaching import tips_for

_PART_NAMES = {"intelligibility": "Estimated intelligibility"}
_TALK_ROWS, _WIDEST, _LINE = 5, 64, 96
_TRANSCRIBED = (
    "The text is a machine's transcript, which can hide errors: a word that was said wrongly may\n"
    "be written as another, and pass. To be sure, correct the text and give it with --text-file."
)


def describe(assessment: Assessment) -> Iterator[str]:
    scores = assessment.scores
    if scores is None:
        yield f"Not scored ({assessment.status}). {assessment.message}"
        return
    yield f"Overall {scores.overall:.1f} of 100, band {scores.band:.1f} of 5"
    for name, score in asdict(scores).items():
        if score is not None and name not in ("overall", "band"):
            yield f"  {_PART_NAMES.get(name, name.capitalize()):<26}{score:5.1f}"
    yield ""
    yield from _talk_lines(assessment) if assessment.talk else _take_lines(assessment)
    yield from _tip_lines(assessment)
    yield ""
    if assessment.message:
        yield assessment.message
    yield f"Scored by the {assessment.engine} engine, models {assessment.model_version}."


def _take_lines(assessment: Assessment) -> Iterator[str]:
    for index, word in enumerate(assessment.words):
        yield f"{word.score:5.1f}  {word.grade:<5}  {word.text}{_why(assessment, index)}"
    for extra in assessment.insertions:
        if extra.word is None:
            yield f"Extra speech from {extra.start:.2f} to {extra.end:.2f} s: {extra.heard}"


def _tip_lines(assessment: Assessment) -> Iterator[str]:
    if tips := tips_for(assessment):
        yield "\nTry this"
    for number, tip in enumerate(tips, start=1):
        yield f"{number}. {tip.headline} ({tip.fault.confidence})"
        yield from wrap(tip.advice.text, _LINE, initial_indent="   ", subsequent_indent="   ")


def _talk_lines(assessment: Assessment) -> Iterator[str]:
    from tutor.workflows.practice.rehearsals import clock, figures_of

    talk, figures = assessment.talk, figures_of(assessment)
    assert talk and figures
    delivery = figures.delivery
    others = {
        "skipped": delivery.skipped,
        "with unusable audio": delivery.unusable,
        "said again": len({aside.repeats for aside in talk.asides} - {None}),
    }
    facts = {
        "Length": clock(delivery.seconds),
        "Pace": f"{delivery.pace:.0f} {delivery.pace_unit} a minute",
        "Sentences": f"{delivery.said} scored"
        + "".join(f", {count} {what}" for what, count in others.items() if count),
        "Pauses inside phrases": f"{delivery.hesitations}",
        "Monotone": f"{delivery.monotone:.0f}% of the speech",
    }
    yield from (f"{name:<28}{fact}" for name, fact in facts.items())
    yield "\nWeakest sentences"
    for passage in sorted(figures.along[1], key=lambda each: each.pronunciation)[:_TALK_ROWS]:
        text = " ".join(talk.text[slice(*talk.sentences[passage.sentences[0]].span)].split())
        shown = text if len(text) <= _WIDEST else f"{text[: _WIDEST - 1]}…"
        yield f"{clock(passage.start):>7}  {passage.pronunciation:5.1f}  {shown}"
    if figures.words:
        yield "\nWords that a listener would most likely miss"
    for word in figures.words[: 2 * _TALK_ROWS]:
        worst = word.wrong[0]
        often = f", wrong {len(word.wrong)} of {word.said} times" if word.said > 1 else ""
        why = _why(assessment, worst.word)
        yield f"{clock(worst.start):>7}  {word.score:5.1f}  {word.text}{often}{why}"
    if figures.sounds:
        yield "\nSounds most often wrong"
    for sound in figures.sounds[:_TALK_ROWS]:
        how = {None: "", "": ", most often left out"}.get(sound.heard)
        how = f", most often heard as {sound.heard}" if how is None else how
        often = f"wrong {len(sound.wrong)} of {sound.said} times"
        yield f"{clock(sound.wrong[0].start):>7}  {sound.label} {often}{how}"
    if talk.transcribed:
        yield f"\n{_TRANSCRIBED}"


def _why(assessment: Assessment, index: int) -> str:
    added = [f"{extra.heard} added" for extra in assessment.insertions if extra.word == index]
    faults = "; ".join([*_faults(assessment.words[index]), *added])
    return f"  ({faults})" if faults else ""


def _faults(word: WordResult) -> Iterator[str]:
    if word.error == "omitted":
        yield "omitted"
        return
    yield from (fault_of(u.label, u.heard, u.length) for u in word.units if u.flagged)
    yield from (f"{unit.label} close" for unit in word.units if unit.grade == "close")
    if (stress := word.stress) and stress.flagged and stress.heard is not None:
        yield f"stress on syllable {stress.heard + 1}, not {stress.expected + 1}"
    if (accent := word.accent) and accent.flagged:
        yield f"pitch accent {accent.heard}, not {' or '.join(map(str, accent.expected))}"
