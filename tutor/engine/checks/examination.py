"""The models whose findings the spotter and the scorer learn from."""

from dataclasses import dataclass

import numpy as np

from tutor.core.units import Floats
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.checks.lengths import LengthModel
from tutor.engine.checks.measures import measure
from tutor.engine.checks.pairs import PairChecker, find_sites
from tutor.engine.checks.prominence import find_prominence
from tutor.engine.checks.rivals import weigh_rivals
from tutor.engine.networks import Network


@dataclass(frozen=True, slots=True)
class Checks:
    pairs: PairChecker
    lengths: LengthModel
    stress: Network | None
    """None in a language of pitch accents, which no mark for a sound depends on."""

    def examine(self, attempt: Attempt) -> Findings:
        sites = find_sites(attempt, self.pairs.pairs)
        pair_odds = self.pairs.log_odds(attempt, sites)
        return Findings(
            measures=measure(attempt, probability(pair_odds)),
            sites=sites,
            pair_odds=pair_odds,
            timing=self.lengths.time(attempt.alignment, attempt.inventory),
            prominence=find_prominence(attempt, self.stress) if self.stress else [],
            rivals=weigh_rivals(attempt),
        )


def probability(log_odds: Floats) -> Floats:
    return (1 + np.tanh(log_odds / 2)) / 2
