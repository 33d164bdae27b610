"""The surface that sprites are placed on."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from bot.pictures.palette import PALETTE, Colour
from bot.pictures.sprites import Point, Sprite

WIDTH = 720
MIN_HEIGHT = WIDTH // 2
"""Chat apps may crop a picture that is much wider than it is tall."""


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def blank(cls, width: int, height: int, ground: Colour) -> "Canvas":
        return cls(Image.new("RGB", (width, height), ground))

    def place(self, sprite: Sprite, left: int, top: int) -> None:
        self.image.paste(sprite.paint, (left, top), sprite.shape)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.place(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def start(self, sprite: Sprite, left: int, y: int) -> None:
        self.place(sprite, left, y - sprite.height // 2)

    def end(self, sprite: Sprite, right: int, y: int) -> None:
        self.start(sprite, right - sprite.width, y)

    def row(self, sprites: Sequence[Sprite], x: int, y: int, gap: int) -> None:
        """Centre sprites side by side."""
        left = x - (sum(sprite.width + gap for sprite in sprites) - gap) // 2
        for sprite in sprites:
            self.start(sprite, left, y)
            left += sprite.width + gap

    def rule(self, left: int, right: int, y: int, colour: Colour) -> None:
        self.image.paste(colour, (left, y - 1, right + 1, y + 1))

    def fill(self, corners: Sequence[Point], colour: Colour) -> None:
        ImageDraw.Draw(self.image).polygon(corners, colour)

    def sprite(self, cut_to: Sprite) -> Sprite:
        """Finish the drawing as a part for other pictures."""
        return Sprite(self.image, cut_to.shape)

    def png(self) -> bytes:
        """Finish the drawing as a file."""
        palette, file = Image.new("P", (1, 1)), BytesIO()
        palette.putpalette(PALETTE)
        indexed = self.image.quantize(palette=palette, dither=Image.Dither.NONE)
        indexed.save(file, "PNG", compress_level=3)
        return file.getvalue()
