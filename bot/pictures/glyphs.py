"""Single characters from the fonts that ship with the bot.

FreeType takes about a millisecond over a line, so lines are put together from cached glyphs.
"""

from functools import lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

_FONTS = Path(__file__).parent / "fonts"
_NO_SUCH_CHARACTER = "\uffff"

_freetype = Lock()  # A FreeType face serves one thread at a time.


def line_height(size: int) -> int:
    return 2 * round(size * 0.6)


@lru_cache(maxsize=8192)
def glyph(char: str, size: int, bold: bool) -> bytes:
    """Return a character's pixels column by column, so that joining glyphs makes a line.

    It is as tall as the line, with a capital midway up, and nothing of it lies outside.
    """
    height = line_height(size)
    with _freetype:
        font = _font(size, bold)
        left, _, right, _ = map(int, font.getbbox(char, anchor="ls"))
        shape = Image.new("L", (right - left, height))
        baseline = round(height / 2 + size * 0.365)
        ImageDraw.Draw(shape).text((-left, baseline), char, 255, font, anchor="ls")
    return shape.transpose(Image.Transpose.TRANSPOSE).tobytes()


def in_font(char: str) -> bool:
    # Pillow cannot list a font's characters, but it draws every missing one as the same box.
    return glyph(char, 24, True) != glyph(_NO_SUCH_CHARACTER, 24, True)


@lru_cache(maxsize=96)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    file = _FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    # The other engine needs a system library, so pictures would differ from host to host.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
