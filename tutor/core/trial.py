"""What came of testing a calibration on learners whom it had never heard."""

from dataclasses import dataclass

LEAST_LEARNERS, LEAST_MARKS = 8, 40
"""With fewer, there is nothing to test."""
MOST_MARKS = 1500
"""The newest so many are learnt from. A fit's time grows with the cube of their number."""


@dataclass(frozen=True, slots=True)
class Accord:
    """How one way of scoring agrees with the teacher. Each is a share, from 0 to 1."""

    agreed: float
    """Of the takes: the same verdict, or within half a point of a rating from 1 to 5."""
    caught: float | None
    """Of the takes that were marked wrong, or rated under 3."""
    order: float
    """Of the pairs of takes whose marks differ, those scored in the same order: the AUC."""


@dataclass(frozen=True, slots=True)
class Trial:
    takes: int
    learners: int
    graded: bool
    """Whether the marks were mostly ratings, and not right or wrong."""
    own: Accord
    """The engine's own scores."""
    learnt: Accord
    helps: bool
    more_marks: int
    """A rough guess at how many more it needs: 0 if it helps, or if no more would be used."""
