"""Gathering every mark and rating in a language, with what today's engine hears in each take."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from tutor.calibration.inputs import inputs_of
from tutor.calibration.refitting import MarkedTake, ModelSounds
from tutor.calibration.sketch import views_in
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.errors import InputError
from tutor.core.progress import Progress
from tutor.core.trial import MOST_MARKS
from tutor.core.units import Floats
from tutor.languages import make_prompt
from tutor.records import Records
from tutor.records.rating.ratings import Ratings, TeacherMarks
from tutor.records.rating.samples import MarkedSamples, MarkKind
from tutor.records.rescoring import Rescorings
from tutor.records.rulings import sounds_right
from tutor.workflows.rating.marks import passes
from tutor.workflows.rating.samples import entry_of, heard_today
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.rescale import item_of
from tutor.workflows.scoring.rescoring import bring_up_to_date, latest_own_result
from tutor.workflows.scoring.takes import examine, prompt_of, recording_of

# Where a teacher has given both kinds, the rarer is put on the scale of the commoner.
_RATING_OF_WRONG, _RATING_OF_RIGHT = 2.0, 4.5
_LOWEST_RIGHT_RATING = 3


@dataclass(frozen=True, slots=True, eq=False)
class Teaching:
    takes: list[MarkedTake]
    models: ModelSounds
    graded: bool


class _Given(NamedTuple):
    kind: MarkKind
    mark: float
    learner: str
    text: str
    own: Assessment
    sketch: bytes | None


def teaching_of(
    records: Records, engines: BestEngine, language: str, progress: Progress
) -> Teaching:
    """Takes that today's engine has not heard are scored on the way, and saved."""
    sources, given = list(_sources(records, engines, language)), []
    models: dict[str, Floats] = {}
    for done, source in enumerate(sources):
        progress(done, len(sources))
        each = source()
        if each and each.kind == "model" and each.sketch:
            models.setdefault(item_of(each.text), views_in(each.sketch))
        elif each and each.own.scores:
            given.append(each)
        if len(given) == MOST_MARKS:
            break
    graded = 2 * sum(each.kind == "rating" for each in given) >= len(given)
    takes = [_marked(each, graded=graded) for each in given]
    items = {take.heard.item for take in takes} - models.keys()
    for text in records.voices.texts(language):
        if item_of(text) in items:
            progress(len(sources), len(sources))
            models |= _model_sound(records, engines, text, language)
    return Teaching(takes, models, graded)


def _sources(
    records: Records, engines: BestEngine, language: str
) -> Iterator[Callable[[], _Given | None]]:
    """Newest first. A take with both counts by its rating, which says more."""
    verdicts = TeacherMarks(records.database).in_language(language)
    ratings = Ratings(records.database).answers("ratings", language)
    for take_id in sorted(verdicts | ratings, reverse=True):
        read = partial(_of_take, records, engines, take_id)
        if take_id in ratings:
            yield partial(read, "rating", fmean(ratings[take_id].values()))
        else:
            yield partial(read, "verdict", verdicts[take_id])
    for digest in MarkedSamples(records.database).digests(language):
        yield partial(_of_sample, records, engines, digest)


def _of_take(
    records: Records, engines: BestEngine, take_id: int, kind: MarkKind, mark: float
) -> _Given | None:
    bring_up_to_date(records, engines, take_id)
    version = engines.model_version
    with suppress(InputError):  # It has been deleted, or its sound or text cannot be read.
        take = records.takes.get(take_id)
        own = latest_own_result(records, take)
        sketch = Rescorings(records.database).sketch_of(take_id, version)
        if own.model_version != version:  # It keeps a better engine's result.
            heard = recording_of(records, take), prompt_of(take)
            own, sketch = examine(engines.ready_for(take.language), *heard, ScoringOptions())
        if learner := records.learners.get(take.learner_id):
            return _Given(kind, mark, learner.uuid, take.text, own, sketch)
    return None


def _of_sample(records: Records, engines: BestEngine, digest: str) -> _Given | None:
    sample = heard_today(records, engines, digest)
    if sample is None:
        return None
    text = entry_of(sample).text
    return _Given(sample.kind, sample.mark, sample.speaker, text, sample.assessment, sample.sketch)


def _model_sound(
    records: Records, engines: BestEngine, text: str, language: str
) -> dict[str, Floats]:
    with suppress(InputError):
        if recording := records.voices.find(text, language):
            corrections = records.readings.corrections(text, language)
            prompt = make_prompt(text, language=language, corrections=corrections)
            _, sketch = examine(engines.ready_for(language), recording, prompt, ScoringOptions())
            return {item_of(text): views_in(sketch)} if sketch else {}
    return {}


def _marked(given: _Given, *, graded: bool) -> MarkedTake:
    assert given.own.scores
    mark = given.mark
    if graded and given.kind == "verdict":
        mark = _RATING_OF_WRONG + mark * (_RATING_OF_RIGHT - _RATING_OF_WRONG)
    if graded:
        mark = (mark - 1) / 4
    elif given.kind == "rating":
        mark = mark >= _LOWEST_RIGHT_RATING
    return MarkedTake(
        inputs_of(item_of(given.text), given.own, given.sketch),
        given.learner,
        float(mark),
        passed=passes(given.own.scores.overall, sounds_right(given.own)),
    )
