"""One player's own cards, sorted by who can see them."""

from dataclasses import dataclass, field

from bot.pictures.canvas import MIN_HEIGHT, WIDTH, Canvas
from bot.pictures.deck import Light, card_sprite
from bot.pictures.felt import felt
from bot.pictures.lettering import lettering
from bot.pictures.palette import FELT_EDGE, GOLD, MINT, WHITE
from bot.pictures.sprites import panel
from core.poker.public import Card

_CARD_WIDTH, _CARD_HEIGHT = 82, 124
_SPACING = 4
_PADDING = 7
_GAP = 10
_TOP = 94


@dataclass(frozen=True, slots=True)
class Group:
    label: str
    cards: tuple[Card, ...] = field(repr=False)
    secret: bool = False

    @property
    def width(self) -> int:
        return len(self.cards) * (_CARD_WIDTH + _SPACING) - _SPACING + 2 * _PADDING


@dataclass(frozen=True, slots=True)
class HoldingPicture:
    description: str
    groups: tuple[Group, ...]
    hand: str = field(repr=False)
    """Its name, which gives the hole cards away."""

    def draw(self) -> bytes:
        canvas = felt(MIN_HEIGHT)
        left = (WIDTH + _GAP - sum(group.width + _GAP for group in self.groups)) // 2
        for group in self.groups:
            _draw_group(canvas, group, left)
            left += group.width + _GAP
        canvas.centre(lettering(self.hand, 36, GOLD, WIDTH - 80), WIDTH // 2, 282)
        return canvas.png()


def _draw_group(canvas: Canvas, group: Group, left: int) -> None:
    x, light = left + group.width // 2, Light.SECRET if group.secret else Light.PLAIN
    colour = WHITE if group.secret else MINT
    canvas.centre(lettering(group.label, 24, colour, group.width, bold=group.secret), x, _TOP - 24)
    canvas.place(panel(group.width, _CARD_HEIGHT + 2 * _PADDING, 18, FELT_EDGE), left, _TOP)
    cards = [card_sprite(card, light, _CARD_WIDTH, _CARD_HEIGHT) for card in group.cards]
    canvas.row(cards, x, _TOP + _PADDING + _CARD_HEIGHT // 2, _SPACING)
