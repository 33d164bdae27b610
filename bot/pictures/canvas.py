"""The surface that sprites are placed on."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from bot.pictures.palette import PALETTE, Ink
from bot.pictures.sprites import Point, Sprite

WIDTH = 720
MIN_HEIGHT = WIDTH // 2
"""Chat apps may crop a picture that is much wider than it is tall."""


class Canvas:
    def __init__(self, width: int, height: int, ground: Ink = Ink.FELT) -> None:
        self._image = Image.new("L", (width, height), ground.index)

    def place(self, sprite: Sprite, left: int, top: int) -> None:
        self._image.paste(sprite.pixels, (left, top), sprite.outline)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.place(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def rule(self, left: int, right: int, y: int, ink: Ink) -> None:
        self._image.paste(ink.index, (left, y - 1, right + 1, y + 1))

    def fill(self, corners: Sequence[Point], ink: Ink) -> None:
        ImageDraw.Draw(self._image).polygon(corners, ink.index)

    def sprite(self, cut_to: Sprite | None = None) -> Sprite:
        """Finish the drawing as a part for other pictures."""
        return Sprite(self._image, cut_to.outline if cut_to else None)

    def png(self) -> bytes:
        """Finish the drawing as a file."""
        self._image.putpalette(PALETTE)
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=1)
        return file.getvalue()
