"""One player's own cards, sorted by who can see them."""

from dataclasses import dataclass, field

from bot.pictures.canvas import MIN_HEIGHT, WIDTH, Canvas
from bot.pictures.deck import Light, card_sprite
from bot.pictures.lettering import lettering
from bot.pictures.palette import Ink
from bot.pictures.sprites import rounded
from core.poker.public import Card

_CARD_WIDTH, _CARD_HEIGHT = 88, 134
_SPACING = 5
_PADDING = 8
_GAP = 10
_TOP = 84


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
        canvas = Canvas(WIDTH, MIN_HEIGHT)
        left = (WIDTH + _GAP - sum(group.width + _GAP for group in self.groups)) // 2
        for group in self.groups:
            _draw_group(canvas, group, left)
            left += group.width + _GAP
        canvas.centre(lettering(self.hand, 38, Ink.TEXT, WIDTH - 2 * _GAP), WIDTH // 2, 292)
        return canvas.png()


def _draw_group(canvas: Canvas, group: Group, left: int) -> None:
    ink, tray = (Ink.GOLD, Ink.GOLD) if group.secret else (Ink.QUIET, Ink.PANEL)
    label = lettering(group.label, 24, ink, group.width, bold=group.secret)
    canvas.centre(label, left + group.width // 2, _TOP - 26)
    canvas.place(rounded(group.width, _CARD_HEIGHT + 2 * _PADDING, 18, tray), left, _TOP)
    if group.secret:
        inside = rounded(group.width - 6, _CARD_HEIGHT + 2 * _PADDING - 6, 15, Ink.PANEL_RIM)
        canvas.place(inside, left + 3, _TOP + 3)
    for index, card in enumerate(group.cards):
        face = card_sprite(card, Light.PLAIN, _CARD_WIDTH, _CARD_HEIGHT)
        canvas.place(face, left + _PADDING + index * (_CARD_WIDTH + _SPACING), _TOP + _PADDING)
