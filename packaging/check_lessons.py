"""Score the reference voice on every lesson item, and list those under 80 to look into."""

from argparse import ArgumentParser
from statistics import median
from typing import get_args

from tutor.core.voices import VoiceName
from tutor.engine import load_engine
from tutor.languages import LANGUAGES
from tutor.lessons import catalogue
from tutor.training.evaluation.figures import overall, units_of
from tutor.voice import speak

_DOUBTFUL = 80


def main(languages: list[str], voice: VoiceName, one_in: int) -> None:
    engine = load_engine()
    for language in languages:
        scores = []
        prompts = dict.fromkeys(i.prompt() for one in catalogue(language) for i in one.items)
        for prompt in [*prompts][::one_in]:
            result = engine.assess(speak(prompt, voice=voice), prompt)
            scores.append(overall(result))
            if scores[-1] < _DOUBTFUL:
                flags = [f"{u.label}>{u.heard}" for u in units_of(result) if u.flagged]
                print(f"{scores[-1]:3.0f}", prompt.text, result.status, *flags, flush=True)
        under = sum(score < _DOUBTFUL for score in scores)
        print(
            f"{language}: median {median(scores):.1f}, {under} of {len(scores)} under {_DOUBTFUL}"
        )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(LANGUAGES))
    parser.add_argument("--voice", choices=get_args(VoiceName), default="woman")
    parser.add_argument("--one-in", type=int, default=1, metavar="N", help="take a sample")
    main(**vars(parser.parse_args()))
