"""Lines of type, in the fonts that ship with the bot."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.canvas import WIDTH
from bot.pictures.palette import Ink
from bot.pictures.sprites import Sprite

_FONTS = Path(__file__).parent / "fonts"
_NO_SUCH_CHARACTER = "\uffff"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_SMALLEST = 0.8
"""How far a line shrinks to fit before it is cut short."""

_freetype = Lock()  # A FreeType face serves one thread at a time.


@lru_cache(maxsize=512)
def lettering(text: str, size: int, ink: Ink, width: int = WIDTH, *, bold: bool = True) -> Sprite:
    """Set one line, no wider than `width`. Its capitals stand midway up the sprite."""
    with _freetype:
        text, font = _fitted(text, size, width, bold)
        shape = Image.new("L", (int(font.getlength(text)) + 2, round(size * 1.3)))
        baseline = round(shape.height / 2 + font.size * 0.365)
        ImageDraw.Draw(shape).text((1, baseline), text, 255, font, anchor="ls")
    return Sprite.of(shape, ink)


def squeezed(text: str, size: int, ink: Ink, width: int, height: int) -> Sprite:
    """Set bold type with no margin, pressed in wherever it exceeds `width` or `height`."""
    with _freetype:
        shape = _inked(text, _font(size, bold=True))
    shape = shape.resize((min(shape.width, width), min(shape.height, height)), Image.Resampling.BOX)
    return Sprite.of(shape, ink)


def can_letter(text: str) -> bool:
    """Whether `text` would come out right in bold: no empty boxes, and nothing backwards."""
    return all(map(_can_letter, text))


@lru_cache(maxsize=4096)
def _can_letter(char: str) -> bool:
    if unicodedata.category(char)[0] == "C" or unicodedata.bidirectional(char) in _RIGHT_TO_LEFT:
        return False
    # Pillow cannot list a font's characters, but it draws every missing one as the same box.
    with _freetype:
        font = _font(24, bold=True)
        return _inked(char, font) != _inked(_NO_SUCH_CHARACTER, font)


def _inked(text: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    left, top, right, bottom = map(int, font.getbbox(text))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), text, 255, font)
    return shape


def _fitted(text: str, size: int, width: int, bold: bool) -> tuple[str, ImageFont.FreeTypeFont]:
    for smaller in range(size, int(size * _SMALLEST) - 1, -1):
        font = _font(smaller, bold=bold)
        if font.getlength(text) <= width:
            return text, font
    while text and font.getlength(text + "…") > width:
        text = text[:-1].rstrip()
    return text + "…", font


@cache
def _font(size: int, *, bold: bool) -> ImageFont.FreeTypeFont:
    file = _FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    # The other engine needs a system library, so pictures would differ from host to host.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
