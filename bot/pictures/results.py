"""A tournament's final places."""

from dataclasses import dataclass

from bot.pictures.canvas import MIN_HEIGHT, WIDTH, Canvas
from bot.pictures.lettering import can_letter, lettering
from bot.pictures.palette import Ink
from bot.pictures.sprites import rounded

_MARGIN, _TOP, _ROW = 24, 104, 62


@dataclass(frozen=True, slots=True)
class ResultRow:
    place: int
    name: str
    stand_in: str
    """For a name that cannot be drawn."""
    prize: str


@dataclass(frozen=True, slots=True)
class ResultsPicture:
    description: str
    """Also its heading."""
    lines: tuple[ResultRow, ...]

    def draw(self) -> bytes:
        canvas = Canvas(WIDTH, max(MIN_HEIGHT, _TOP + _ROW * len(self.lines) + _MARGIN))
        canvas.centre(
            lettering(self.description, 34, Ink.TEXT, WIDTH - 2 * _MARGIN), WIDTH // 2, 52
        )
        for index, line in enumerate(self.lines):
            top = _TOP + _ROW * index
            middle, ink = top + (_ROW - 8) // 2, Ink.GOLD if line.place == 1 else Ink.TEXT
            canvas.place(rounded(WIDTH - 2 * _MARGIN, _ROW - 8, 12, Ink.SHADOW), _MARGIN, top)
            canvas.centre(
                lettering("★" if line.place == 1 else str(line.place), 30, ink), 64, middle
            )
            name = lettering(line.name if can_letter(line.name) else line.stand_in, 30, ink, 390)
            prize = lettering(line.prize, 30, ink, 170)
            canvas.place(name, 104, middle - name.height // 2)
            canvas.place(prize, WIDTH - 2 * _MARGIN - prize.width, middle - prize.height // 2)
        return canvas.png()
