"""The table: a panel for each player, in the order that they act."""

from dataclasses import dataclass
from functools import cache
from math import ceil

from bot.pictures.canvas import MIN_HEIGHT, WIDTH, Canvas
from bot.pictures.deck import Light, card_sprite
from bot.pictures.lettering import can_letter, lettering
from bot.pictures.palette import Ink
from bot.pictures.sprites import Sprite, rounded
from core.poker.public import Card

_GAP = 8
_RIM = 3
_RADIUS = 14
_CAPTION_HEIGHT = 52


@dataclass(frozen=True, slots=True)
class SeatCards:
    """What lies in front of one player."""

    name: str
    seat: str
    """Stands in for a name that cannot be drawn."""
    cards: tuple[Card | None, ...]
    """In the order dealt, with `None` for a card that lies face down."""
    folded: bool = False
    won: bool = False
    lit: frozenset[Card] = frozenset()


@dataclass(frozen=True, slots=True)
class _Layout:
    columns: int
    card: tuple[int, int]
    spacing: int
    name_size: int

    @property
    def width(self) -> int:
        return (WIDTH - _GAP) // self.columns - _GAP

    @property
    def padding(self) -> int:
        return (self.width - 7 * self.card[0] - 6 * self.spacing) // 2

    @property
    def name_height(self) -> int:
        return self.name_size + 22

    @property
    def height(self) -> int:
        return self.name_height + self.card[1] + self.padding


_ROOMY = _Layout(columns=1, card=(90, 136), spacing=7, name_size=32)
_CROWDED = _Layout(columns=2, card=(45, 76), spacing=2, name_size=26)


@dataclass(frozen=True, slots=True)
class TablePicture:
    description: str
    places: tuple[SeatCards, ...]
    common: Card | None = None
    common_label: str = ""
    caption: str = ""
    """The game or, after a showdown, the winning hand."""

    def draw(self) -> bytes:
        layout = _ROOMY if len(self.places) <= 3 else _CROWDED
        panels = [self._panel(place, layout) for place in self.places]
        if self.common:
            panels.append(self._common(self.common, layout))

        rows = ceil(len(panels) / layout.columns)
        needed = _GAP + rows * (layout.height + _GAP) + (_CAPTION_HEIGHT if self.caption else 0)
        height = max(needed, MIN_HEIGHT)
        canvas, top = Canvas(WIDTH, height), _GAP + (height - needed) // 2
        for first in range(0, len(panels), layout.columns):
            row = panels[first : first + layout.columns]
            left = (WIDTH + _GAP - len(row) * (layout.width + _GAP)) // 2
            for column, panel in enumerate(row):
                canvas.place(panel, left + column * (layout.width + _GAP), top)
            top += layout.height + _GAP
        if self.caption:
            caption = lettering(self.caption, 30, Ink.GOLD, WIDTH - 4 * _GAP)
            canvas.centre(caption, WIDTH // 2, top + (_CAPTION_HEIGHT - _GAP) // 2)
        return canvas.png()

    def _panel(self, place: SeatCards, layout: _Layout) -> Sprite:
        canvas = Canvas(layout.width, layout.height)
        canvas.place(_backdrop(layout, place.folded, place.won), 0, 0)

        name = place.name if can_letter(place.name) else place.seat
        ink = Ink.SHADOW_TEXT if place.folded else Ink.PANEL_TEXT
        if place.won:
            name, ink = f"★ {name}", Ink.PANEL_GOLD
        label = lettering(name, layout.name_size, ink, layout.width - 2 * layout.padding)
        canvas.place(label, layout.padding, (layout.name_height - label.height) // 2 + 1)

        for index, card in enumerate(place.cards):
            left = layout.padding + index * (layout.card[0] + layout.spacing)
            sprite = card_sprite(card, self._light(place, card), *layout.card)
            canvas.place(sprite, left, layout.name_height)
        return canvas.sprite()

    def _common(self, card: Card, layout: _Layout) -> Sprite:
        canvas, middle = Canvas(layout.width, layout.height), layout.width // 2
        label = lettering(self.common_label, layout.name_size, Ink.QUIET, layout.width, bold=False)
        light = Light.LIT if any(card in place.lit for place in self.places) else Light.PLAIN
        face = card_sprite(card, light, *layout.card)
        canvas.centre(label, middle, layout.name_height // 2)
        canvas.place(face, middle - face.width // 2, layout.name_height)
        return canvas.sprite()

    def _light(self, place: SeatCards, card: Card | None) -> Light:
        if card in place.lit:
            return Light.LIT
        outshone = any(other.lit for other in self.places)
        return Light.DIM if place.folded or outshone else Light.PLAIN


@cache
def _backdrop(layout: _Layout, folded: bool, won: bool) -> Sprite:
    width, height = layout.width, layout.height
    canvas = Canvas(width, height)
    if won:
        inside = rounded(width - 2 * _RIM, height - 2 * _RIM, _RADIUS - _RIM, Ink.PANEL_RIM)
        canvas.place(rounded(width, height, _RADIUS, Ink.GOLD), 0, 0)
        canvas.place(inside, _RIM, _RIM)
    else:
        canvas.place(rounded(width, height, _RADIUS, Ink.SHADOW if folded else Ink.PANEL), 0, 0)
    return canvas.sprite()
