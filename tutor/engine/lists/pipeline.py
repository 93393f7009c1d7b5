"""A recording of a list to each try at each item, cut out and scored."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np

from tutor.audio.files import resample
from tutor.audio.speech import FRAME, RATE, runs
from tutor.core.assessment import Assessment, ScoringOptions, Stretch
from tutor.core.progress import Progress, stage
from tutor.core.prompt import Prompt
from tutor.core.recording import MAX_TAKE, Recording
from tutor.core.units import Flags, Floats, Seconds
from tutor.engine.lists.choosing import Spot, choose
from tutor.engine.lists.spotting import OTHER_SPEECH, Spotter
from tutor.engine.lists.timeline import HeardList, timeline_of
from tutor.engine.pipeline import Engine, Sound
from tutor.engine.search.states import inventory_in
from tutor.engine.talk.workers import in_parallel
from tutor.languages.numbering import MOST_NUMBERS, number_prompts

_DEFAULTS = ScoringOptions()
_ROOM: Seconds = 0.4  # Of silence kept on each side, as a piece has.
_CLEAR_PAUSE: Seconds = 0.15
_STRAY_SOUNDS = 2  # So few beside an item, with no pause between, are its own, badly said.
_MOST_TRIES = 3
_FALSE_START = 0.65  # Of the length of an item's best try.
# Shares of what a perfect fit would gain; chosen on lists joined from the `train` speakers.
_DOUBTFUL_FIT, _POORER_FIT = 0.3, 0.3


@dataclass(frozen=True, slots=True)
class ItemTry:
    place: Stretch
    result: Assessment
    """Its times count from the start of `place`."""
    doubtful: bool
    """Whether it fits so poorly that it may be other speech."""
    sketch: bytes | None = None


@dataclass(frozen=True, slots=True)
class ListReading:
    tries: list[list[ItemTry]]
    """Those at each item, in the order said."""
    other_speech: list[Stretch]


class ListFinder:
    """For any number of recordings of one list, whose items are in one language."""

    def __init__(
        self,
        engine: Engine,
        items: Sequence[Prompt],
        options: ScoringOptions = _DEFAULTS,
        *,
        sketch: Callable[[Sound, Assessment], bytes | None] = lambda *_: None,
    ) -> None:
        """`sketch` makes what is to be kept of each try's sound, which is too big to keep."""
        self._engine, self._items, self._options, self._sketch = engine, items, options, sketch
        language = items[0].language
        count = min(len(items), MOST_NUMBERS)
        numbers = [number_prompts(language, number) for number in range(1, count + 1)]
        inventory = inventory_in(language)
        self._spotter = Spotter(items, numbers, inventory)

    def read(self, recording: Recording, progress: Progress | None = None) -> ListReading:
        recording = resample(recording, RATE)
        tries: list[list[ItemTry]] = [[] for _ in self._items]
        timeline = timeline_of(self._engine, recording, self._items[0], stage(progress, 0, 70))
        if timeline is None:
            return ListReading(tries, [])
        chosen = choose(self._spotter.spot(timeline), len(self._items))
        spots = list(_likely(timeline, list(_widened(timeline, chosen))))
        in_place = _in_their_places(chosen)
        judge = partial(self._judged, recording, timeline)
        unclaimed = np.ones(len(timeline.spans), np.bool_)
        judged = in_parallel(judge, spots, stage(progress, 70, 100))
        for spot, found in zip(spots, judged, strict=True):
            if found.result.status != "off_script" or not found.doubtful or spot.item in in_place:
                tries[spot.item].append(found)
                unclaimed[spot.first : spot.stop] = False
        return ListReading(tries, list(_utterances(timeline, unclaimed, recording.seconds)))

    def _judged(self, recording: Recording, timeline: HeardList, spot: Spot) -> ItemTry:
        piece = timeline.pieces[timeline.piece_of[spot.first]]
        if piece.sound and np.array_equal(piece.spans, timeline.spans[spot.first : spot.stop]):
            place, sound = piece.place, piece.sound
        else:
            place = _place(timeline, spot.first, spot.stop, recording.seconds)
            sound = self._engine.listen(recording.between(place.start, place.end))
        result = self._engine.judge(sound, self._items[spot.item], self._options)
        doubtful = _fit(timeline, spot) < _DOUBTFUL_FIT
        return ItemTry(place, result, doubtful, self._sketch(sound, result))


def _in_their_places(chosen: Sequence[Spot]) -> set[int]:
    """The items that were spotted between their two neighbours in the list."""
    said = [item for item, _ in groupby(spot.item for spot in chosen if not spot.is_number)]
    threes = zip(said, said[1:], said[2:], strict=False)
    return {item for before, item, after in threes if before + 1 == item == after - 1}


def _fit(timeline: HeardList, spot: Spot) -> float:
    return spot.gain / (OTHER_SPEECH * _spoken_frames(timeline, spot))


def _spoken_frames(timeline: HeardList, spot: Spot) -> int:
    return int(np.diff(timeline.spans[spot.first : spot.stop]).sum())


def _likely(timeline: HeardList, spots: Sequence[Spot]) -> Iterator[Spot]:
    """Beside a good try, one that fits poorly or is short is other speech or a false start."""
    by_item = defaultdict(list)
    for spot in spots:
        if FRAME * np.ptp(timeline.spans[spot.first : spot.stop]) < MAX_TAKE - 2 * _ROOM:
            by_item[spot.item].append(spot)
    for tries in by_item.values():
        best = max(tries, key=lambda spot: spot.gain)
        shortest = _FALSE_START * _spoken_frames(timeline, best)
        poorest = _fit(timeline, best) - _POORER_FIT
        good = [
            spot
            for spot in tries
            if _fit(timeline, spot) > poorest and _spoken_frames(timeline, spot) >= shortest
        ]
        yield from good if len(good) <= _MOST_TRIES else [good[0], *good[1 - _MOST_TRIES :]]


def _widened(timeline: HeardList, chosen: Sequence[Spot]) -> Iterator[Spot]:
    """The items, each out to a pause where only a stray sound or two lie between."""
    pauses, free = timeline.pauses(), np.ones(len(timeline.spans) + 1, np.bool_)
    free[-1] = False
    for spot in chosen:
        free[spot.first : spot.stop] = False
    for spot in (each for each in chosen if not each.is_number):
        first, stop = _edge(spot.first, -1, free, pauses), _edge(spot.stop, 1, free, pauses)
        free[first:stop] = False
        yield spot._replace(first=first, stop=stop)


def _edge(cut: int, way: int, free: Flags, pauses: Floats) -> int:
    for at in range(cut, cut + way * (_STRAY_SOUNDS + 1), way):
        if pauses[at] >= _CLEAR_PAUSE:
            return at
        if not free[at + min(way, 0)]:
            break
    return cut


def _place(timeline: HeardList, first: int, stop: int, length: Seconds) -> Stretch:
    start, end = FRAME * timeline.spans[first, 0], FRAME * timeline.spans[stop - 1, 1]
    earliest, latest = FRAME * timeline.cuts()[[first, stop]]
    return Stretch(float(max(start - _ROOM, earliest)), float(min(end + _ROOM, latest, length)))


def _utterances(timeline: HeardList, chosen: Flags, length: Seconds) -> Iterator[Stretch]:
    """With long silences left out."""
    pauses = timeline.pauses()
    for first, stop in runs(chosen).tolist():
        breaks = (first + 1 + np.flatnonzero(pauses[first + 1 : stop] > 2 * _ROOM)).tolist()
        for start, end in zip([first, *breaks], [*breaks, stop], strict=True):
            yield _place(timeline, start, end, length)
