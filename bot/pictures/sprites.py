"""Shapes in ink, ready to be placed. A sprite is shared between threads, so it never changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from PIL import Image, ImageDraw

from bot.pictures.palette import Ink, shades

Point = tuple[float, float]

_FINE = 4
"""Pillow draws hard edges, so shapes are drawn this much larger and then reduced."""
_TOUCHED = bytes(16) + b"\xff" * 240


@dataclass(frozen=True, slots=True)
class Sprite:
    pixels: Image.Image
    """Indices into the palette."""
    outline: Image.Image | None = None
    """Which pixels belong to it, if not all."""

    @classmethod
    def of(cls, coverage: Image.Image, ink: Ink) -> Self:
        """Ink a greyscale shape."""
        return cls(coverage.point(shades(ink)), coverage.point(_TOUCHED, "1"))

    @property
    def width(self) -> int:
        return self.pixels.width

    @property
    def height(self) -> int:
        return self.pixels.height


@lru_cache(maxsize=64)
def rounded(width: int, height: int, radius: int, ink: Ink) -> Sprite:
    shape = Image.new("L", (width * _FINE, height * _FINE))
    box = (0, 0, shape.width - 1, shape.height - 1)
    ImageDraw.Draw(shape).rounded_rectangle(box, radius * _FINE, fill=255)
    return Sprite.of(shape.reduce(_FINE), ink)


def lattice(width: int, height: int, step: int, ink: Ink) -> Sprite:
    """Return crossing diagonals, symmetrical about the middle."""
    shape = Image.new("L", (width * _FINE, height * _FINE))
    pen, lean = ImageDraw.Draw(shape), shape.height / 2
    reach = (width + height) // step
    for count in range(-reach, reach + 1):
        x = shape.width / 2 + count * step * _FINE
        pen.line((x - lean, 0, x + lean, shape.height), 255, _FINE + 1)
        pen.line((x + lean, 0, x - lean, shape.height), 255, _FINE + 1)
    return Sprite.of(shape.reduce(_FINE), ink)


def stroke(size: tuple[int, int], points: Sequence[Point], thickness: int, ink: Ink) -> Sprite:
    fine = 2  # A line may span the whole picture, and is never drawn twice.
    shape = Image.new("L", (size[0] * fine, size[1] * fine))
    path = [(x * fine, y * fine) for x, y in points]
    ImageDraw.Draw(shape).line(path, 255, thickness * fine, joint="curve")
    return Sprite.of(shape.reduce(fine), ink)
