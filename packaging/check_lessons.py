"""Score the reference voice on every lesson item, and list those under 80 to look into."""

import sys
from statistics import median

from tutor.engine import load_engine
from tutor.languages import LANGUAGES
from tutor.lessons import catalogue
from tutor.training.evaluation.figures import overall, units_of
from tutor.voice import speak

_DOUBTFUL = 80


def main(languages: list[str]) -> None:
    engine = load_engine()
    for language in languages:
        scores = []
        for prompt in dict.fromkeys(i.prompt() for one in catalogue(language) for i in one.items):
            result = engine.assess(speak(prompt), prompt)
            scores.append(overall(result))
            if scores[-1] < _DOUBTFUL:
                flags = [f"{u.label}>{u.heard}" for u in units_of(result) if u.flagged]
                print(f"{scores[-1]:3.0f}", prompt.text, result.status, *flags, flush=True)
        under = sum(score < _DOUBTFUL for score in scores)
        print(
            f"{language}: median {median(scores):.1f}, {under} of {len(scores)} under {_DOUBTFUL}"
        )


if __name__ == "__main__":
    main(sys.argv[1:] or list(LANGUAGES))
