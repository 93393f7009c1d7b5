"""Teachers rating takes blind, and writing down what they hear."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest

from tutor.core.errors import InputError
from tutor.core.prompt import Word
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.records import Learner, Records
from tutor.records.rating.ratings import Rater, RaterTask, Ratings
from tutor.workflows.people.learners import comparable
from tutor.workflows.scoring.takes import recording_of

SCALE = range(1, 6)
MAX_RATER_CHARACTERS = 40
_TAKES_A_ROUND = 10  # Of each learner: the papers' largest set.


@dataclass(frozen=True, slots=True)
class RatingSample:
    """All that a teacher is given of a take: neither the speaker nor the engine's result."""

    take_id: int
    text: str
    """Empty for a listener who is to write down what they hear."""
    recording: Recording


def raters(records: Records) -> list[Rater]:
    return Ratings(records.database).raters()


def find_rater(records: Records, name: str) -> Rater | None:
    known = (rater for rater in raters(records) if comparable(rater.name) == comparable(name))
    return next(known, None)


def find_or_add_rater(records: Records, name: str) -> Rater:
    name = " ".join(name.split())
    if not name or len(name) > MAX_RATER_CHARACTERS or not name.isprintable():
        raise InputError("A rater needs a name of 1 to {0} characters.", MAX_RATER_CHARACTERS)
    return find_rater(records, name) or Ratings(records.database).add_rater(name)


def remove_rater(records: Records, rater: Rater) -> None:
    Ratings(records.database).remove_rater(rater)


def answered(records: Records, task: RaterTask, rater: Rater) -> int:
    return Ratings(records.database).count(task, rater)


def next_round(
    records: Records, task: RaterTask, rater: Rater, learners: Iterable[Learner], language: str
) -> list[int]:
    """Takes for this rater, each learner in turn, so that stopping early favours no one.

    Those that another rater has answered come first, since agreement needs two answers. A listener
    gets last the texts that they already know.
    """
    ratings, shuffler = Ratings(records.database), random.Random(rater.id)
    ids = {learner.id for learner in learners}
    shared: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for take_id, text, learner_id in ratings.answered_by_others(task, rater, language):
        if learner_id in ids:
            shared[learner_id].append((take_id, text))
    fresh = [ratings.waiting(task, rater, each, language, limit=_TAKES_A_ROUND) for each in ids]
    texts: dict[int, str] = {}
    for groups in (shared.values(), fresh):
        turns = [[take for take in turn if take] for turn in zip_longest(*groups)]
        for turn in turns:
            shuffler.shuffle(turn)
        texts |= dict(chain(*turns))
    if task == "ratings":
        return list(texts)
    known, repeats = ratings.texts_known_to(rater), set()
    for take_id, text in texts.items():
        if text in known:
            repeats.add(take_id)
        known.add(text)
    return sorted(texts, key=repeats.__contains__)


def sample_of(records: Records, task: RaterTask, take_id: int) -> RatingSample:
    take = records.takes.get(take_id)
    return RatingSample(
        take_id, take.text if task == "ratings" else "", recording_of(records, take)
    )


def rate(records: Records, rater: Rater, take_id: int, rating: float) -> None:
    if not SCALE[0] <= rating <= SCALE[-1]:
        raise InputError("A rating is from 1 to 5.")
    Ratings(records.database).keep("ratings", take_id, rater, rating)


def transcribe(records: Records, rater: Rater, take_id: int, text: str) -> None:
    """An empty text says that no word was understood."""
    words_in(text, records.takes.get(take_id).language)  # Refuse now what cannot be counted later.
    Ratings(records.database).keep("transcripts", take_id, rater, text.strip())


def words_in(transcript: str, language: str) -> tuple[Word, ...]:
    if not any(map(str.isalnum, transcript)):
        return ()
    return make_prompt(transcript, language=language).words


def latest_language(records: Records) -> str | None:
    """That of the newest take, which a teacher most likely wants to rate."""
    newest = records.takes.last_added()
    return newest.language if newest else None
