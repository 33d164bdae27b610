"""A four-colour deck, with a rank and a suit as large as the card allows."""

from enum import Enum, auto
from functools import cache

from bot.pictures.canvas import Canvas
from bot.pictures.lettering import squeezed
from bot.pictures.palette import Ink
from bot.pictures.sprites import Sprite, lattice, rounded
from core.poker.public import Card


class Light(Enum):
    PLAIN = auto()
    LIT = auto()
    DIM = auto()


_EDGES = {Light.PLAIN: Ink.FACE, Light.LIT: Ink.PANEL_GOLD, Light.DIM: Ink.DIM_FACE}


@cache
def card_sprite(card: Card | None, light: Light, width: int, height: int) -> Sprite:
    """Return a card's face, or a back for `None`."""
    canvas, radius = Canvas(width, height), width // 7
    blank = rounded(width, height, radius, _EDGES[light])
    canvas.place(blank, 0, 0)
    rim = width // 22 + 1
    inner_width, inner_height = width - 2 * rim, height - 2 * rim
    prefix = "DIM_" if light is Light.DIM else ""

    if card is None:
        back = rounded(inner_width, inner_height, radius - rim, Ink[f"{prefix}BACK"])
        pattern = Ink[f"{prefix}BACK_PATTERN"]
        weave = lattice(inner_width - 2 * rim, inner_height - 2 * rim, width // 4, pattern)
        canvas.place(back, rim, rim)
        canvas.place(weave, 2 * rim, 2 * rim)
        return canvas.sprite(cut_to=blank)

    if light is Light.LIT:
        canvas.place(rounded(inner_width, inner_height, radius - rim, Ink.LIT_FACE), rim, rim)
    ink, size = Ink[prefix + card.suit.name], round(width * 0.8)
    room = inner_width - rim, round(height * 0.41)  # A 10 is too wide for it, and a J too tall.
    rank = squeezed(str(card).removesuffix(card.suit.symbol), size, ink, *room)
    suit = squeezed(card.suit.symbol, size, ink, *room)
    canvas.centre(rank, width // 2, round(height * 0.29))
    canvas.centre(suit, width // 2, round(height * 0.74))
    return canvas.sprite(cut_to=blank)
