"""The report's charts, as inline SVG. A week that was not heard is a gap, and never a zero."""

import math
from collections.abc import Sequence
from html import escape

from homesense.domain.week import Lamp

_WIDTH, _HEIGHT, _MARGIN = 140, 48, 6
# Weekly means seldom pass "present". A fixed scale keeps a small wobble from looking like a cliff.
_LEAST_TOP = 0.5
_RADIUS = 34


def history_chart(lamps: Sequence[Lamp], label: str) -> str:
    """A lamp's values week by week, ending with this one, and its baseline."""
    top = max([_LEAST_TOP, *(lamp.value or 0 for lamp in lamps)])
    step, floor = (_WIDTH - 2 * _MARGIN) / (len(lamps) - 1), _HEIGHT - _MARGIN

    def height(value: float) -> str:
        return f"{floor - value / top * (_HEIGHT - 2 * _MARGIN):.1f}"

    parts = [f'<path class="axis" d="M0 {floor}H{_WIDTH}"/>']
    if (baseline := lamps[-1].baseline) is not None:
        parts.append(f'<path class="usual" d="M0 {height(baseline)}H{_WIDTH}"/>')
    line, dots = "", []
    for index, lamp in enumerate(lamps):
        if lamp.value is not None:
            x, y = f"{_MARGIN + index * step:.1f}", height(lamp.value)
            line += f"{'L' if index and lamps[index - 1].value is not None else 'M'}{x} {y}"
            dots.append(f'<circle class="{lamp.state}" cx="{x}" cy="{y}" r="{5 if index == len(lamps) - 1 else 2.5}"/>')
    return _svg(_WIDTH, _HEIGHT, label, [*parts, f'<path class="line" d="{line}"/>', *dots])


def connection_ring(value: float | None, label: str) -> str:
    """The connection index, as a ring that is full at 10."""
    around, circle = 2 * math.pi * _RADIUS, f'cx="40" cy="40" r="{_RADIUS}"'
    parts = [f'<circle class="track" {circle}/>']
    if value:
        dashes = f"{around * value / 10:.1f} {around:.1f}"
        parts.append(f'<circle class="arc" {circle} stroke-dasharray="{dashes}" transform="rotate(-90 40 40)"/>')
    return _svg(80, 80, label, [*parts, f'<text x="40" y="48">{"?" if value is None else f"{value:g}"}</text>'])


def _svg(width: int, height: int, label: str, parts: Sequence[str]) -> str:
    return f'<svg viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'
