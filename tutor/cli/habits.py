"""Print a learner's habits of pronunciation, surest first."""

import json
from argparse import ArgumentParser, Namespace

_FIELDS = ("expected", "heard", "count", "of", "kind", "sound", "place", "stage", "language")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--learner", required=True, metavar="NAME")
    parser.add_argument("--language", help="en or ja; by default, each that has been practised")
    parser.add_argument("--json", action="store_true", help="print them as a list of objects")


def run(arguments: Namespace) -> None:
    from tutor.cli.unlock import unlock
    from tutor.records import open_records
    from tutor.workflows.people.learners import learner_named
    from tutor.workflows.study.habits import habits_in_any_language

    with open_records() as records:
        learner = learner_named(records, arguments.learner)
        unlock(records, learner)
        found = habits_in_any_language(records, learner, arguments.language)
    if arguments.json:
        rows = [
            {name: getattr(each.habit, name) for name in _FIELDS}
            | {"native_share": round(each.habit.native_share, 3), "text": each.habit.sentence}
            | {"examples": each.words, "advice": each.advice}
            for each in found
        ]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
        return
    if not found:
        print("No habit stands out. It can take twenty different sentences for one to show.")
    for number, each in enumerate(found, 1):
        fading = " It is fading." if each.habit.stage == "fading" else ""
        print(f"{number}. {each.habit.sentence}{fading}")
        print(f"   Heard in: {', '.join(each.words)}\n   {each.advice}")
