"""Learn a teacher's marks from a manifest, and use them if they help held-out learners."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli import options
from tutor.core.errors import InputError
from tutor.core.trial import LEAST_LEARNERS, LEAST_MARKS, Accord
from tutor.languages import LANGUAGE_FACTS

if TYPE_CHECKING:
    from tutor.core.assessment import EngineName
    from tutor.workflows.rating.learning import LearningState


def add_arguments(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "manifest",
        type=Path,
        nargs="?",
        metavar="MANIFEST",
        help="as for batch, with `speaker` and `rating`: 1 to 5, or right and wrong",
    )
    what.add_argument(
        "--forget",
        action="store_true",
        help="go back to the engine's own scores, and delete the recordings kept from manifests",
    )
    options.add_language(parser)
    options.add_engine(parser)


def run(arguments: Namespace) -> None:
    options.use_one_thread()

    from tutor.cli.progress import note, progress_bar
    from tutor.cli.unlock import unlock
    from tutor.records import open_records
    from tutor.workflows.rating import learning, samples
    from tutor.workflows.scoring.engines import BestEngine

    engines, manifest = BestEngine(arguments.engine), arguments.manifest
    rows, problems = samples.marked_rows(manifest) if manifest else ([], [])
    with open_records() as records:
        unlock(records)
        if arguments.forget:
            for language in [arguments.language] if arguments.language else LANGUAGE_FACTS:
                learning.forget_manifests(records, engines, language)
            print("Scores are the engine's own again.")
            return
        with progress_bar("Listening", unit="take") as show:
            place = {"folder": manifest.parent, "language": arguments.language}
            intake = samples.take_in(records, engines, rows, **place, progress=show)
        problems += intake.problems
        if not intake.scored:
            cause = problems[0] if problems else "None has the speech that its text asks for."
            raise InputError("No marked recording could be scored. {0}", cause)
        for problem in problems:
            note(problem)
        if intake.refused:
            note(f"Left out, for getting no score: {intake.refused}.")
        for language in intake.scored:
            with progress_bar("Learning", unit="%") as show:
                state = learning.start_learning(records, engines, language, show)
            print(*_findings(LANGUAGE_FACTS[language].name, state), sep="\n")


def refit_after_update(engine: "EngineName | None") -> None:
    """For the commands that score, so that they never drop a teacher's scale without a word."""
    from tutor.records import has_records, open_records

    if not has_records():
        return
    from tutor.workflows.rating import learning
    from tutor.workflows.scoring.engines import BestEngine

    engines = BestEngine(engine)
    with open_records() as records:
        for language in learning.outdated_languages(records, engines):
            from tutor.cli.progress import note, progress_bar

            with progress_bar("Learning the teacher's marks for this engine", unit="%") as show:
                state = learning.start_learning(records, engines, language, show)
            note("\n".join(_findings(LANGUAGE_FACTS[language].name, state)))


def _findings(language: str, state: "LearningState") -> Iterator[str]:
    trial = state.trial
    if trial is None:
        yield (
            f"{language}: too few to learn from. It needs {LEAST_MARKS} marked takes that get a "
            f"score, from {LEAST_LEARNERS} learners, and has {state.marks} from {state.learners}."
        )
        return
    yield f"{language}: {trial.takes} marked takes from {trial.learners} learners."
    yield "Each learner was scored by a fit to the others alone:"
    agreed = "Within half a point" if trial.graded else "Same mark as yours"
    caught = "Found, of those under 3" if trial.graded else "Found, of those wrong"
    yield f"  {'':<26}{'Before':>8}{'Learnt':>8}"
    sides = zip(*map(_figures, (trial.own, trial.learnt)), strict=True)
    for name, (own, learnt) in zip((agreed, caught, "Pairs in order (AUC)"), sides, strict=True):
        yield f"  {name:<26}{own:>8}{learnt:>8}"
    if trial.helps:
        yield "It helps: score and batch use it from now on."
        if state.calibration and state.calibration.items and not state.calibration.line:
            yield f"Texts other than these {len(state.calibration.items)} keep the engine's score."
        return
    kept = (
        "The earlier calibration stays." if state.calibration else "Scores stay the engine's own."
    )
    yield f"It does not help, so it is not used. {kept}"
    if state.more_marks:
        yield f"Try again with about {state.more_marks} more marks."


def _figures(accord: Accord) -> tuple[str, str, str]:
    caught = "-" if accord.caught is None else f"{accord.caught:.0%}"
    return f"{accord.agreed:.0%}", caught, f"{accord.order:.2f}"
