"""The languages that can be learnt, as the window names them."""

from tutor.languages import LANGUAGE_FACTS
from tutor.ui.services.messages import explain


def language_names() -> dict[str, str]:
    """By code."""
    return {code: explain(facts.name) for code, facts in LANGUAGE_FACTS.items()}
