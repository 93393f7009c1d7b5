"""A long recording and its script to one Assessment."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import RATE, runs
from tutor.core.assessment import Aside, Assessment, ScoringOptions, Stretch, Talk
from tutor.core.progress import Progress, stage
from tutor.core.prompt import PersonalReading, Prompt
from tutor.core.recording import Recording
from tutor.core.units import Flags
from tutor.engine.pipeline import Engine
from tutor.engine.search.states import inventory_in
from tutor.engine.talk import delivery
from tutor.engine.talk.constants import (
    BREAK_IN_ASIDE,
    CLEAR,
    CLEAR_WORDS,
    LEAST_SHARE_FOUND,
    SHORTEST_ASIDE_SOUNDS,
)
from tutor.engine.talk.judging import Judge, Verdict
from tutor.engine.talk.listening import Heard, listen
from tutor.engine.talk.matching import evidence_for, follow, trail_of
from tutor.engine.talk.merging import Ledger
from tutor.engine.talk.pieces import check_length
from tutor.engine.talk.poor_tries import poor_tries, whole_tries
from tutor.engine.talk.script import Script, read_script
from tutor.engine.talk.tries import Try, find_tries, with_short_lines, word_ranges
from tutor.engine.talk.workers import in_parallel
from tutor.engine.verdicts import screening

_DEFAULTS = ScoringOptions()
_OFF_SCRIPT = screening.Refusal(
    "off_script", "That did not sound like this script. Check that it is the right one."
)
_OFF_TRANSCRIPT = screening.Refusal(
    "off_script", "The transcript does not fit the speech. Correct it, or give the script."
)


def assess_talk(
    engine: Engine,
    recording: Recording,
    text: str,
    *,
    language: str | None = None,
    transcribed: bool = False,
    dictionary: Sequence[PersonalReading] = (),
    options: ScoringOptions = _DEFAULTS,
    progress: Progress | None = None,
) -> Assessment:
    """`transcribed` says that the text came from the speech, so no word of it counts as omitted."""
    check_length(recording)
    script = read_script(text, language, dictionary)
    recording = resample(recording, RATE)
    talk = Talk(text, transcribed, recording.seconds, (), unread=script.unread)
    result = Assessment(
        status="scored",
        language=script.language,
        engine=engine.name,
        model_version=engine.model_version,
        talk=talk,
    )
    engine.warm_up(script.language)
    opening = Prompt(text, script.language, script.lines[0].words)
    heard = listen(engine, recording, opening, stage(progress, 0, 60))
    if heard is None:
        return replace(result, **screening.NO_SPEECH._asdict())

    trail = trail_of([line.words for line in script.lines], inventory_in(script.language))
    pauses = heard.pauses()
    evidence = evidence_for(trail, heard.chances)
    path = follow(trail, evidence, pauses)
    words_heard = trail.words_at(path)
    script = with_short_lines(script, words_heard, pauses)
    lines = word_ranges(script.lines)
    tries = find_tries(lines, trail, path, pauses)

    words = [word for line in script.lines for word in line.words]
    judge = Judge(engine, options, script.language, words, transcribed, heard, pauses, words_heard)
    verdicts = _verdicts(judge, tries, stage(progress, 60, 95))
    if _is_off_script(script, heard, verdicts):
        return replace(result, **(_OFF_TRANSCRIPT if transcribed else _OFF_SCRIPT)._asdict())
    tries = [each for each in tries if verdicts[each.line].accepted]
    poor = poor_tries(lines, trail, evidence, pauses, tries)
    verdicts |= _verdicts(judge, poor, stage(progress, 95, 97))
    tries += (each for each in poor if verdicts[each.line].accepted)
    whole = list(whole_tries(lines, trail, len(path), tries))
    verdicts |= _verdicts(replace(judge, alone=True), whole, stage(progress, 97, 99))
    if progress:
        progress(100, 100)
    if not any(verdict.scored for verdict in verdicts.values()):
        takes = (take for verdict in verdicts.values() for take in verdict.takes)
        return replace(next(take.result for take in takes if take.unusable), talk=talk)
    return _merged(result, talk, script, heard, tries + whole, verdicts)


def _verdicts(judge: Judge, tries: Sequence[Try], progress: Progress | None) -> dict[int, Verdict]:
    by_line = defaultdict(list)
    for each in tries:
        by_line[each.line].append(each)
    found = in_parallel(judge.verdict, list(by_line.values()), progress)
    return dict(zip(by_line, found, strict=True))


def _is_off_script(script: Script, heard: Heard, verdicts: Mapping[int, Verdict]) -> bool:
    """A talk is scored where enough of its script was said, or enough of it is in the script."""
    found = [each for each in verdicts.values() if each.accepted]
    takes = [take for each in found for take in each.takes]
    words = sum(len(take.words) for take in takes) / sum(len(line.words) for line in script.lines)
    sounds = sum(len(each.chosen.heard) for each in found) / len(heard.starts)
    clear = sum(
        len(take.words)
        for take in takes
        if take.result.scores and take.result.scores.overall >= CLEAR
    )
    return max(words, sounds) < LEAST_SHARE_FOUND and clear < CLEAR_WORDS


def _merged(
    result: Assessment,
    talk: Talk,
    script: Script,
    heard: Heard,
    tries: Sequence[Try],
    verdicts: Mapping[int, Verdict],
) -> Assessment:
    ledger, numbers = Ledger(talk.transcribed), {}
    for at, line in enumerate(script.lines):
        verdict = verdicts.get(at)
        if not line.heading or (verdict and verdict.scored):
            numbers[at] = len(ledger.sentences)
            ledger.add(line, verdict)
    asides = tuple(_asides(heard, tries, verdicts, numbers))
    busy = [Stretch(each.start, each.end) for each in ledger.insertions]
    busy += (Stretch(each.start, each.end) for each in asides)
    pitch = delivery.pitch_track(ledger.takes, talk.seconds)
    return replace(
        result,
        scores=ledger.scores(),
        words=tuple(ledger.words),
        insertions=tuple(sorted(ledger.insertions, key=lambda each: each.start)),
        pauses=tuple(sorted(ledger.pauses, key=lambda each: each.start)),
        pairs=tuple(ledger.pairs),
        measures=ledger.measures(),
        pitch=pitch,
        talk=replace(
            talk,
            sentences=tuple(ledger.sentences),
            asides=asides,
            hesitations=tuple(delivery.hesitations(script, ledger, busy)),
            monotone=tuple(delivery.monotone_stretches(pitch)),
        ),
    )


def _asides(
    heard: Heard, tries: Sequence[Try], verdicts: Mapping[int, Verdict], numbers: Mapping[int, int]
) -> list[Aside]:
    """`numbers` gives each line's place among the result's sentences."""
    unclaimed = np.ones(len(heard.starts), np.bool_)
    asides = []
    for each in tries:
        verdict = verdicts[each.line]
        if each is verdict.chosen:
            for part, take in zip(each.parts, verdict.takes, strict=True):
                unclaimed[part.heard] = not (take.result.scores or take.unusable)
        elif verdict.scored:
            unclaimed[each.heard] = False
            asides.append(_aside(heard, each.heard, numbers[each.line]))
    asides += (_aside(heard, sounds, None) for sounds in _utterances(heard, unclaimed))
    return sorted(asides, key=lambda aside: aside.start)


def _utterances(heard: Heard, chosen: Flags) -> Iterator[range]:
    pauses = heard.pauses()
    for start, end in runs(chosen).tolist():
        breaks = start + 1 + np.flatnonzero(pauses[start + 1 : end] > BREAK_IN_ASIDE)
        for first, last in zip([start, *breaks], [*breaks, end], strict=True):
            if last - first >= SHORTEST_ASIDE_SOUNDS:
                yield range(first, last)


def _aside(heard: Heard, sounds: range, repeats: int | None) -> Aside:
    start, end = float(heard.starts[sounds[0]]), float(heard.ends[sounds[-1]])
    return Aside(round(start, 3), round(end, 3), repeats)
