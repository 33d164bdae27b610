"""Every colour that a picture may use."""

from enum import Enum
from functools import cache

Colour = tuple[int, int, int]

_SHADES = 8
"""Steps from ground to ink, for smooth edges. A palette of 256 has room for 32 inks."""

_FELT = (13, 59, 46)
_PANEL = (22, 86, 66)
_SHADOW = (10, 47, 37)
_WHITE = (253, 252, 247)
_GREY = (150, 174, 163)
_GOLD = (255, 203, 71)
_WINE = (150, 40, 56)


class Ink(Enum):
    """A colour and the ground that it is used on, which its edges fade into."""

    FELT = _FELT, _FELT
    TEXT = _WHITE, _FELT
    QUIET = (160, 196, 180), _FELT
    GOLD = _GOLD, _FELT

    PANEL = _PANEL, _FELT
    PANEL_TEXT = _WHITE, _PANEL
    PANEL_GOLD = _GOLD, _PANEL
    PANEL_RIM = _PANEL, _GOLD
    SHADOW = _SHADOW, _FELT
    SHADOW_TEXT = _GREY, _SHADOW

    FACE = (255, 255, 252), _PANEL
    LIT_FACE = _WHITE, _GOLD
    CLUBS = (14, 132, 58), _WHITE
    DIAMONDS = (22, 96, 216), _WHITE
    HEARTS = (212, 32, 44), _WHITE
    SPADES = (24, 26, 32), _WHITE

    DIM_FACE = _GREY, _PANEL
    DIM_CLUBS = (6, 92, 36), _GREY
    DIM_DIAMONDS = (18, 62, 160), _GREY
    DIM_HEARTS = (156, 24, 36), _GREY
    DIM_SPADES = (24, 32, 34), _GREY

    BACK = _WINE, _WHITE
    BACK_PATTERN = (206, 108, 116), _WINE
    DIM_BACK = (62, 76, 72), _GREY
    DIM_BACK_PATTERN = (88, 106, 100), (62, 76, 72)

    GAIN = (28, 106, 78), _FELT
    LOSS = (84, 52, 50), _FELT

    @property
    def index(self) -> int:
        """Where the palette keeps this ink at full strength."""
        return shades(self)[-1]


@cache
def shades(ink: Ink) -> bytes:
    """Return the palette index for each coverage of a pixel by `ink`, from 0 to 255."""
    first = list(Ink).index(ink) * _SHADES
    return bytes(first + round(coverage * (_SHADES - 1) / 255) for coverage in range(256))


def _ramp(colour: Colour, ground: Colour) -> bytes:
    return bytes(
        round(start + (end - start) * shade / (_SHADES - 1))
        for shade in range(_SHADES)
        for start, end in zip(ground, colour, strict=True)
    )


PALETTE = b"".join(_ramp(*ink.value) for ink in Ink)
