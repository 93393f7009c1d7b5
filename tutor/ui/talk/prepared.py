"""A talk made ready to draw, off the UI thread."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.core.units import Seconds
from tutor.reports.talk import HeadedPart
from tutor.ui.talk.passage import PassagePart, TextLine, lines_of
from tutor.workflows.practice.pitch_plot import Contour
from tutor.workflows.practice.rehearsals import FirstFix, Rehearsal, sections_in


@dataclass(frozen=True, slots=True, eq=False)
class Prepared:
    rehearsal: Rehearsal
    lines: list[TextLine]
    contour: Contour
    sections: tuple[HeadedPart, ...]
    fixes: Sequence[FirstFix]

    @property
    def starts(self) -> list[Seconds]:
        """Of each sentence and aside that was said, in order."""
        return sorted(line.span[0] for line in self.lines if line.span)


def prepare(rehearsal: Rehearsal, fixes: Sequence[FirstFix] = ()) -> Prepared:
    sections = sections_in(rehearsal) if rehearsal.figures else ()
    if rehearsal.figures:
        lines = lines_of(rehearsal.assessment, sections)
    else:
        lines = [
            TextLine((PassagePart(line),)) for line in rehearsal.text.splitlines() if line.strip()
        ]
    return Prepared(rehearsal, lines, Contour(rehearsal.assessment.pitch), sections, fixes)
