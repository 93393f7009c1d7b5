"""Scatter plots of estimates against ratings, as plain SVG."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from tutor.core.units import Floats
from tutor.training.evaluation.utterances import pearson

_SIDE, _LEFT, _TOP, _RIGHT, _BOTTOM = 230, 56, 50, 14, 50
_WIDTH, _HEIGHT = _LEFT + _SIDE + _RIGHT, _TOP + _SIDE + _BOTTOM
_STEPS = 4


class ScatterPanel(NamedTuple):
    title: str
    marks: Floats
    estimates: Floats
    """Both from 0 to 1."""


def scatter_plots(panels: Sequence[ScatterPanel], *, rated: str, scale: tuple[int, int]) -> str:
    """Side by side, with axes that run over `scale`. An estimate beyond it is drawn at the edge."""
    width = _WIDTH * len(panels)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{_HEIGHT}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle" fill="#222">',
        f'<rect width="{width}" height="{_HEIGHT}" fill="#fff"/>',
    ]
    for place, panel in enumerate(panels):
        lines.append(f'<g transform="translate({place * _WIDTH + _LEFT} {_TOP})">')
        lines += [*_axes(rated, scale), *_points(panel), "</g>"]
    return "\n".join([*lines, "</svg>", ""])


def _axes(rated: str, scale: tuple[int, int]) -> Iterator[str]:
    lowest, highest = scale
    for step in range(_STEPS + 1):
        at, label = _SIDE * step / _STEPS, f"{lowest + (highest - lowest) * step / _STEPS:g}"
        yield f'<path d="M{at} 0V{_SIDE}M0 {at}H{_SIDE}" stroke="#e2e2e2"/>'
        yield f'<text x="{at}" y="{_SIDE + 18}">{label}</text>'
        yield f'<text x="-8" y="{_SIDE - at + 4}" text-anchor="end">{label}</text>'
    yield f'<path d="M0 {_SIDE}L{_SIDE} 0" stroke="#999" stroke-dasharray="4 4"/>'
    yield f'<text x="{_SIDE / 2}" y="{_SIDE + 38}">{escape(rated)}</text>'
    yield f'<text transform="translate(-38 {_SIDE / 2}) rotate(-90)">Estimate</text>'


def _points(panel: ScatterPanel) -> Iterator[str]:
    title, marks, estimates = panel
    summary = f"r = {pearson(marks, estimates):.3f}, {len(marks):,} points"
    yield f'<text x="{_SIDE / 2}" y="-28" font-weight="bold">{escape(title)}</text>'
    yield f'<text x="{_SIDE / 2}" y="-11">{summary}</text>'
    opacity = min(0.6, 8 / len(marks) ** 0.5)
    yield f'<g fill="#1f63b5" fill-opacity="{opacity:.2f}">'
    for mark, estimate in zip(marks, estimates.clip(0, 1), strict=True):
        yield f'<circle cx="{_SIDE * mark:.1f}" cy="{_SIDE * (1 - estimate):.1f}" r="2.6"/>'
    yield "</g>"
