"""Winnings over time, as a line that starts from nothing."""

from dataclasses import dataclass
from itertools import count

from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.lettering import lettering
from bot.pictures.palette import Ink
from bot.pictures.sprites import rounded, stroke

_HEIGHT = 420
_TOP, _BOTTOM, _RIGHT = 92, _HEIGHT - 36, WIDTH - 32
_MARGIN = 24


def gridlines(low: int, high: int) -> range:
    """Return a few round amounts that span `low` to `high`, and zero."""
    low, high = min(low, 0), max(high, 0)
    if low == high:
        return range(-1, 2)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 5 * step)
    return range(low // step * step, high + step, step)


@dataclass(frozen=True, slots=True)
class GraphPicture:
    description: str
    """Also its heading."""
    totals: tuple[int, ...]
    grid: tuple[tuple[int, str], ...]
    """Each gridline's amount and label, from the bottom up."""

    def draw(self) -> bytes:
        canvas = Canvas(WIDTH, _HEIGHT)
        heading = lettering(self.description, 30, Ink.TEXT, WIDTH - 2 * _MARGIN)
        canvas.centre(heading, WIDTH // 2, 42)

        labels = {amount: lettering(text, 24, Ink.QUIET, bold=False) for amount, text in self.grid}
        left = _MARGIN + max(label.width for label in labels.values()) + 12
        stride = (_RIGHT - left) / max(len(self.totals), 1)
        line = [(left + n * stride, self._y(total)) for n, total in enumerate((0, *self.totals))]

        zero, (end_x, end_y) = self._y(0), line[-1]
        canvas.fill([*line, (end_x, zero)], Ink.GAIN)
        below = Canvas(WIDTH, _HEIGHT - zero)
        below.fill([*((x, y - zero) for x, y in line), (end_x, 0)], Ink.LOSS)
        canvas.place(below.sprite(), 0, zero)
        for amount, label in labels.items():
            y = self._y(amount)
            canvas.rule(left, _RIGHT, y, Ink.PANEL if amount else Ink.QUIET)
            canvas.place(label, left - 12 - label.width, y - label.height // 2)
        canvas.place(stroke((WIDTH, _HEIGHT), line, 4, Ink.GOLD), 0, 0)
        canvas.centre(rounded(16, 16, 8, Ink.GOLD), round(end_x), end_y)
        return canvas.png()

    def _y(self, amount: int) -> int:
        low, high = self.grid[0][0], self.grid[-1][0]
        return round(_BOTTOM - (_BOTTOM - _TOP) * (amount - low) / (high - low))
