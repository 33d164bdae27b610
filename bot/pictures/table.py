"""The table, seen from above."""

from dataclasses import dataclass

from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.chips import pile
from bot.pictures.deck import Light, card_sprite
from bot.pictures.felt import felt
from bot.pictures.layout import LAYOUTS
from bot.pictures.lettering import lettering
from bot.pictures.palette import GOLD, MINT, WHITE
from bot.pictures.seat import Mood, SeatCards, draw_empty_chair, draw_seat
from core.poker.public import Card

__all__ = ["Mood", "SeatCards", "TablePicture"]


@dataclass(frozen=True, slots=True)
class TablePicture:
    description: str
    chairs: int
    """2, 4, 6 or 8. A seat's place in the picture depends only on this and its number."""
    seats: tuple[SeatCards, ...]
    pot: str
    side_pots: str = ""
    street: str = ""
    game: str = ""
    common: Card | None = None
    common_label: str = ""

    def draw(self) -> bytes:
        layout = LAYOUTS[self.chairs]
        canvas = felt(layout.height, layout.radius, layout.margin)
        seats = {seat.number: seat for seat in self.seats}
        for number, chair in enumerate(layout.chairs, 1):
            if number in seats:
                draw_seat(canvas, seats[number], chair)
            else:
                draw_empty_chair(canvas, chair)
        self._draw_middle(canvas, layout.height // 2)
        return canvas.png()

    def _draw_middle(self, canvas: Canvas, y: int) -> None:
        x, room = WIDTH // 2, WIDTH - 100
        if self.common:
            x, room = x - 64, room - 128
            canvas.centre(card_sprite(self.common, Light.PLAIN, 52, 74), WIDTH - 104, y - 12)
            label = lettering(self.common_label, 20, MINT, 128, bold=False)
            canvas.centre(label, WIDTH - 104, y + 39)
        if not self.side_pots:
            y += 12
        heading = " · ".join(filter(None, (self.street, self.game)))
        canvas.centre(lettering(heading, 23, MINT, room, bold=False), x, y - 41)
        if self.pot:
            pot = lettering(self.pot, 44, GOLD, room - pile().width - 14)
            canvas.row((pile(), pot), x, y, 14)
        canvas.centre(lettering(self.side_pots, 23, WHITE, room, bold=False), x, y + 41)
