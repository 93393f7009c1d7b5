"""The three-minute check: sentences full of the sounds that a first language makes hard."""

from functools import cache

from tutor.core.paths import RESOURCES
from tutor.lessons.lesson import Item, Lesson
from tutor.lessons.priorities import priorities

_SENTENCES = 14  # At about twelve seconds each, to read, say and score.
_TOPICS_TWICE = 5  # The first topics get a second sentence, so that a slight habit can show.


def check_id(language: str) -> str:
    return f"{language}-check"


def check_for(language: str, first_language: str) -> Lesson:
    bank, chosen = _bank(language), []
    for rank, topic in enumerate(priorities(language, first_language)):
        # Those that were written for the topic come before those that also have it.
        having = sorted((i for i in bank if topic in bank[i]), key=lambda i: bank[i].index(topic))
        wanted = (2 if rank < _TOPICS_TWICE else 1) - sum(item in chosen for item in having)
        chosen += [item for item in having if item not in chosen][: max(0, wanted)]
    for_all = [item for item in bank if bank[item] == ["all"]]
    chosen += [item for item in bank if item not in (*chosen, *for_all)]
    return Lesson(check_id(language), language, "", (*chosen[:_SENTENCES], *for_all))


@cache
def _bank(language: str) -> dict[Item, list[str]]:
    lines = (RESOURCES / "check" / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {Item(text, language, meaning): topics.split() for topics, text, meaning in rows}
