"""Adding up a learner's chances, and testing each sum against natives' own rate."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import asin, sqrt
from statistics import fmean
from types import MappingProxyType
from typing import NamedTuple

from tutor.core.assessment import Assessment
from tutor.habits.evidence import Chance, Topic, Verdicts, chances_in
from tutor.habits.habit import Habit, HabitExample, HabitStage, WordPlace
from tutor.habits.norms import NativeNorms, norms_for

MOST_HABITS = 10
LEAST_COUNT = 3
LEAST_WORDS = 2
"""One word alone may be misread, or wrong in the dictionary."""
EXAMPLES = 4
LATEST_CHANCES = 100
"""Of each topic, so that a habit goes as it is mended."""
FADING_CHANCES, MENDED_CHANCES = 10, 20

# Rates are compared as the arcsines of their roots, where a count's variance is 1/(4n) whatever
# the rate. Soft slips vary less than counts do, and natives differ from one another.
_SOFTNESS = 0.6
_BETWEEN_NATIVES = 0.06
_LEAST_RATE = 0.01
# In standard deviations. Naming a rival teaches more, and naming a place claims more.
_RIVAL_BONUS, _PLACE_COST = 1.0, 0.4
_FADING_DROP, _MENDED_DROP = 1.65, 2.3
_LEFT_WHEN_MENDED = 0.25  # Of what the habit's rate was above natives'.
_NAMED_FROM = 0.7  # The share of the slips that a rival must explain, to be named untested.
_SHOWN_FROM = 0.3  # The least slip in an example.
_COST_OF_A_SLIP = 0.3  # Besides what it loses of its score, which forgives a slight accent.
_COST_PRIOR = 6  # Flawless chances that are added to a habit's own, so that a few prove little.
_FAINT = 0.12  # A weight. Under it, experts fault a sound no more than the learner's others.


class HeardTake(NamedTuple):
    id: int
    result: Assessment
    """The engine's own."""
    verdicts: Verdicts = MappingProxyType({})


class Occasion(NamedTuple):
    chance: Chance
    take: HeardTake
    norms: NativeNorms

    @property
    def word(self) -> str:
        return self.take.result.words[self.chance.word].text.casefold()


@dataclass(frozen=True, slots=True)
class Suspicion:
    """One way to read a topic's chances, newest first: in some place, and as some rival."""

    occasions: Sequence[Occasion]
    place: WordPlace
    rival: str | None
    slips: Sequence[float]
    native_rate: float

    def surprise(self, skip: int = 0) -> float:
        """Standard deviations above natives, without the latest `skip` chances."""
        slips = self.slips[skip:]
        if round(sum(slips)) < LEAST_COUNT:
            return 0.0
        gap = _angle(fmean(slips)) - _angle(self.native_rate)
        return gap / sqrt(_variance(slips) + _BETWEEN_NATIVES**2)

    def drop(self, latest: int) -> float:
        """Standard deviations by which the latest chances went better than those before."""
        new, old = self.slips[:latest], self.slips[latest:]
        if len(old) < FADING_CHANCES:
            return 0.0
        return (_angle(fmean(old)) - _angle(fmean(new))) / sqrt(_variance(new) + _variance(old))

    def shown(self) -> list[Occasion]:
        """The clearest occasion in each word, clearest first."""
        clearest: dict[str, Occasion] = {}
        for slip, occasion in sorted(zip(self.slips, self.occasions, strict=True), key=_worst):
            if slip >= _SHOWN_FROM:
                clearest.setdefault(occasion.word, occasion)
        return list(clearest.values())


def find_habits(
    takes: Sequence[HeardTake], norms: Callable[[Assessment], NativeNorms] = norms_for
) -> tuple[Habit, ...]:
    """From takes in one language, newest first. The surest come first, and mended ones last."""
    scored = [take.result for take in takes if take.result.scores]
    if not scored:
        return ()
    latest = norms(scored[0])
    alike = (result for result in scored if result.engine == scored[0].engine)
    bar = latest.bar - latest.relief(alike)
    topics = occasions_by_topic(takes, norms)
    found = filter(None, (_habit_in(occasions, bar) for occasions in topics.values()))
    ranked = sorted(found, key=lambda habit: -habit.weight)

    def is_plain(habit: Habit) -> bool:
        flags = sum(each.chance.slip == 1 for each in topics[habit.kind, habit.sound])
        return habit.stage == "fading" or habit.weight >= _FAINT or flags >= LEAST_WORDS

    unmended = [habit for habit in ranked if habit.stage != "mended"]
    return (
        *[*unmended[:1], *filter(is_plain, unmended[1:])][:MOST_HABITS],
        *[habit for habit in ranked if habit.stage == "mended"][:MOST_HABITS],
    )


def occasions_by_topic(
    takes: Iterable[HeardTake], norms: Callable[[Assessment], NativeNorms]
) -> dict[Topic, list[Occasion]]:
    by_topic: dict[Topic, list[Occasion]] = defaultdict(list)
    for take in takes:
        if chances := list(chances_in(take.result, take.verdicts)):
            its_norms = norms(take.result)
            for chance in reversed(chances):
                if len(occasions := by_topic[chance.topic]) < LATEST_CHANCES:
                    occasions.append(Occasion(chance, take, its_norms))
    return by_topic


def suspicions(occasions: Sequence[Occasion]) -> Iterator[Suspicion]:
    """Those of one topic that showed often enough to be a habit."""
    places: dict[WordPlace, list[Occasion]] = defaultdict(list)
    for occasion in occasions:
        places[occasion.chance.place].append(occasion)
    anywhere: tuple[WordPlace, Sequence[Occasion]] = ("", occasions)
    for place, there in (anywhere, *(places.items() if len(places) > 1 else ())):
        slips = [each.chance.slip for each in there]
        if round(sum(slips)) >= LEAST_COUNT:
            yield Suspicion(there, place, None, slips, _native_rate(there, None))
        leans: dict[str, float] = defaultdict(float)
        for chance, _, _ in there:
            if chance.rival is not None:
                leans[chance.rival] += chance.lean
        for rival in [rival for rival, total in leans.items() if round(total) >= LEAST_COUNT]:
            slips = [chance.lean if chance.rival == rival else 0.0 for chance, _, _ in there]
            yield Suspicion(there, place, rival, slips, _native_rate(there, rival))


def _habit_in(occasions: Sequence[Occasion], bar: float) -> Habit | None:
    staged = [(each, stage) for each in suspicions(occasions) if (stage := _stage(each, bar))]

    def merit(entry: tuple[Suspicion, HabitStage]) -> float:
        each, stage = entry
        surprise = each.surprise(MENDED_CHANCES if stage == "mended" else 0)
        return surprise + _RIVAL_BONUS * (each.rival is not None) - _PLACE_COST * bool(each.place)

    for suspicion, stage in sorted(staged, key=merit, reverse=True):
        if len(shown := suspicion.shown()) >= LEAST_WORDS:
            return _habit(suspicion, stage, shown, occasions)
    return None


def _stage(suspicion: Suspicion, bar: float) -> HabitStage | None:
    if suspicion.surprise(MENDED_CHANCES) >= bar and suspicion.drop(MENDED_CHANCES) >= _MENDED_DROP:
        slips, usual = suspicion.slips, suspicion.native_rate
        new, old = fmean(slips[:MENDED_CHANCES]), fmean(slips[MENDED_CHANCES:])
        return "mended" if new - usual <= _LEFT_WHEN_MENDED * (old - usual) else "fading"
    if suspicion.surprise() < bar:
        return None
    return "fading" if suspicion.drop(FADING_CHANCES) >= _FADING_DROP else "present"


def _habit(
    suspicion: Suspicion, stage: HabitStage, shown: Sequence[Occasion], every: Sequence[Occasion]
) -> Habit:
    kind, sound = shown[0].chance.topic
    rival = _main_rival(suspicion)
    leaning = [(c.label, c.heard) for c, _, _ in shown if rival is not None and c.rival == rival]
    labels = Counter(leaning or [(chance.label, None) for chance, _, _ in shown])
    expected, heard = labels.most_common(1)[0][0]
    excess = sum(suspicion.slips) - suspicion.native_rate * len(suspicion.slips)
    lost = sum(each.chance.cost for each in every) + _COST_OF_A_SLIP * excess
    cost = lost / (len(every) + _COST_PRIOR)
    return Habit(
        language=shown[0].take.result.language or "",
        kind=kind,
        sound=sound,
        place=suspicion.place,
        expected=expected,
        heard=heard,
        count=round(sum(suspicion.slips)),
        of=len(suspicion.slips),
        native_share=suspicion.native_rate,
        weight=cost / 2 if stage == "fading" else cost,
        stage=stage,
        examples=tuple(
            HabitExample(take.id, chance.word, chance.unit) for chance, take, _ in shown[:EXAMPLES]
        ),
    )


def _main_rival(suspicion: Suspicion) -> str | None:
    """The one that is suspected, or else one that explains most of the slips."""
    if suspicion.rival is not None:
        return suspicion.rival
    explained: dict[str, float] = defaultdict(float)
    for chance, _, _ in suspicion.occasions:
        if chance.rival is not None:
            explained[chance.rival] += min(chance.lean, chance.slip)
    most = _NAMED_FROM * sum(suspicion.slips)
    return next((rival for rival, total in explained.items() if total >= most), None)


def _native_rate(occasions: Sequence[Occasion], rival: str | None) -> float:
    """For the same places, as the same engines heard them."""
    counts = Counter((chance.place, norms) for chance, _, norms in occasions)
    chance = occasions[0].chance
    total = 0.0
    for (place, norms), count in counts.items():
        there = chance._replace(place=place)
        total += count * (norms.slip(there) if rival is None else norms.lean(there, rival))
    return max(_LEAST_RATE, total / len(occasions))


def _angle(rate: float) -> float:
    return asin(sqrt(min(1.0, max(0.0, rate))))


def _variance(slips: Sequence[float]) -> float:
    return _SOFTNESS / (4 * len(slips))


def _worst(entry: tuple[float, Occasion]) -> float:
    return -entry[0]
