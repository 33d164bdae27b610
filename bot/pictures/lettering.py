"""Lines of type, fitted to the room that they have."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import WIDTH
from bot.pictures.glyphs import glyph
from bot.pictures.palette import Colour
from bot.pictures.sprites import Sprite

_SMALLEST = 18
"""Type below this size cannot be read on a phone."""
_NARROWEST = 0.8
"""How far a line is pressed together before it is cut short."""


@lru_cache(maxsize=512)
def lettering(
    text: str, size: int, colour: Colour, width: int = WIDTH, *, bold: bool = True
) -> Sprite:
    """Set one line, no wider than `width`. Its capitals stand midway up the sprite.

    A line that is too long is made smaller, then narrower, and only then cut short.
    """
    if (natural := length(text, size, bold=bold)) > width:
        size = min(size, max(size * width // natural, size * 3 // 4, _SMALLEST))
        text = _cut(text, size, width / _NARROWEST, bold)
    shape = Image.new("L", (length(text, size, bold=bold), 2 * round(size * 0.6)))
    pen, x, baseline = ImageDraw.Draw(shape), 1, round(shape.height / 2 + size * 0.365)
    for char in text:
        each = glyph(char, size, bold)
        pen.bitmap((x + each.left, baseline + each.top), each.shape, 255)
        x += each.advance
    if shape.width > width:
        shape = shape.resize((width, shape.height), Image.Resampling.HAMMING)
    return Sprite(colour, shape)


def length(text: str, size: int, *, bold: bool = True) -> int:
    return sum(glyph(char, size, bold).advance for char in text) + 2


def wrapped(text: str, size: int, width: int) -> tuple[str, ...]:
    """Return plain type as one line or, if it would have to be pressed hard, as two."""
    if length(text, size, bold=False) * 0.88 <= width or " " not in text:
        return (text,) if text else ()
    breaks = [at for at, char in enumerate(text) if char == " "]
    between_halves = [at for at in breaks if text[at + 1 :].startswith("+ ")]
    at = min(between_halves or breaks, key=lambda at: abs(2 * at - len(text)))
    return text[:at], text[at + 1 :]


def squeezed(text: str, size: int, colour: Colour, width: int, height: int) -> Sprite:
    """Set bold type with no margin, pressed in wherever it exceeds `width` or `height`."""
    shape = lettering(text, size, colour).shape
    shape = shape.crop(shape.getbbox())
    room = min(shape.width, width), min(shape.height, height)
    return Sprite(colour, shape.resize(room, Image.Resampling.BOX))


def _cut(text: str, size: int, width: float, bold: bool) -> str:
    if length(text, size, bold=bold) <= width:
        return text
    used = length("…", size, bold=bold)
    for at, char in enumerate(text):
        used += glyph(char, size, bold).advance
        if used > width:
            return text[:at].rstrip(" ,·") + "…"
    return text
