"""Chips, and the other discs that lie on a table."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import Canvas
from bot.pictures.lettering import lettering
from bot.pictures.palette import BLUE, NIGHT, PLATE, RED, WHITE, Colour, mixed
from bot.pictures.sprites import FINE, Sprite, pill

_WIDE, _DEEP, _THICK = 34, 14, 6
_STACKS = ((16, 34, 5, PLATE), (0, 42, 2, BLUE), (33, 42, 3, RED))
"""From the back: each one's left, the top of its lowest chip, its count and its colour."""


@cache
def pile() -> Sprite:
    """Return a few stacks of chips, seen from the side."""
    image = Image.new("RGBA", (68 * FINE, 54 * FINE))
    for left, foot, count, colour in _STACKS:
        for level in range(count):
            _draw_chip(ImageDraw.Draw(image), left, foot - 9 - level * _THICK, colour)
    image = image.reduce(FINE)
    return Sprite(image.convert("RGB"), image.getchannel("A"))


@lru_cache(maxsize=32)
def disc(mark: str, size: int, colour: Colour) -> Sprite:
    """Return a dealer's button or a medal."""
    canvas = Canvas.blank(size, size, colour)
    canvas.centre(lettering(mark, size * 2 // 3, NIGHT, size - 6), size // 2, size // 2)
    return canvas.sprite(cut_to=pill(size, size, colour))


def _draw_chip(pen: ImageDraw.ImageDraw, left: int, top: int, colour: Colour) -> None:
    def box(down: float, inset: float = 0) -> list[float]:
        y = top + down
        corners = left + 2 * inset, y + inset, left + _WIDE - 2 * inset, y + _DEEP - inset
        return [each * FINE for each in corners]

    def draw_layer(down: float, shade: Colour) -> None:
        pen.ellipse(box(down), shade)
        for angle in range(15, 360, 60):
            pen.arc(box(down), angle, angle + 22, WHITE, 2 * FINE)

    pen.ellipse(box(_THICK), NIGHT)
    for step in range((_THICK - 1) * FINE, 0, -1):
        draw_layer(step / FINE, mixed(colour, NIGHT, 0.15))
    draw_layer(0, colour)
    pen.ellipse(box(0, 3.5), None, WHITE, FINE)
