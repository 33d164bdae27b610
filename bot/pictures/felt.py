"""The bare table, which every picture starts from."""

from functools import lru_cache

from PIL import Image

from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.palette import BRASS, FELT, FELT_EDGE, NIGHT, RAIL, RAIL_SHINE, mixed
from bot.pictures.sprites import rounded

_RINGS = (
    (2, RAIL),
    (5, mixed(RAIL, RAIL_SHINE, 0.5)),
    (7, RAIL_SHINE),
    (11, mixed(RAIL, RAIL_SHINE, 0.5)),
    (14, RAIL),
    (18, BRASS),
    (20, FELT_EDGE),
    *((20 + 3 * step, mixed(FELT_EDGE, FELT, step / 4)) for step in range(1, 5)),
)
"""From the outside in: how far from the edge each colour starts."""


def felt(height: int, radius: int = 48, margin: int = 0) -> Canvas:
    """Return a table that fills the picture, but for a `margin` above and below it."""
    return Canvas(_table(height, radius, margin).copy())


@lru_cache(maxsize=12)
def _table(height: int, radius: int, margin: int) -> Image.Image:
    canvas = Canvas.blank(WIDTH, height, NIGHT)
    for inset, colour in _RINGS:
        ring = rounded(WIDTH - 2 * inset, height - 2 * (inset + margin), radius - inset, colour)
        canvas.place(ring, inset, inset + margin)
    return canvas.image
