"""Every colour that a picture may use."""

Colour = tuple[int, int, int]

# Pillow matches a pixel to the palette by the top six bits of each channel, so these are all
# multiples of four.
NIGHT = (16, 20, 24)
PLATE = (28, 36, 44)
SLATE = (68, 80, 92)
SILVER = (160, 172, 184)
WHITE = (252, 252, 248)
GOLD = (252, 204, 76)

FELT = (16, 100, 72)
FELT_EDGE = (8, 68, 52)
FELT_LINE = (44, 128, 96)
MINT = (184, 228, 204)
RAIL = (72, 44, 32)
RAIL_SHINE = (116, 76, 52)
BRASS = (196, 148, 84)

GREEN = (12, 132, 56)
BLUE = (24, 96, 212)
RED = (212, 32, 44)
ORANGE = (208, 76, 16)
PURPLE = (136, 60, 212)
WINE = (152, 36, 56)
ROSE = (252, 220, 216)
GREY = (148, 176, 164)
GAIN = (104, 220, 148)
LOSS = (252, 132, 124)

_BLENDS: tuple[tuple[Colour, int, tuple[Colour, ...]], ...] = (
    (FELT, 8, (WHITE, GOLD, FELT_EDGE)),
    (FELT, 5, (MINT, PLATE, GREY)),
    (FELT, 3, (FELT_LINE, BLUE, ORANGE, PURPLE, WINE)),
    (PLATE, 7, (WHITE, GOLD)),
    (PLATE, 5, (SILVER, MINT, GAIN, LOSS)),
    (WHITE, 6, (NIGHT, GREEN, BLUE, RED)),
    (WHITE, 5, (ORANGE, PURPLE, WINE)),
    (GREY, 4, (NIGHT, GREEN, BLUE, RED)),
    (ROSE, 3, (GREEN, BLUE, RED)),
    (RAIL, 4, (NIGHT, RAIL_SHINE, BRASS)),
    (FELT_EDGE, 3, (BRASS,)),
    (GOLD, 3, (WHITE,)),
    (SLATE, 2, (PLATE,)),
)
"""A ground, and in how many steps the edge of each colour fades into it."""


def mixed(ground: Colour, colour: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(ground, colour, strict=True))
    return red, green, blue


PALETTE = bytes(
    channel
    for shade in dict.fromkeys(
        mixed(ground, colour, step / steps)
        for ground, steps, colours in _BLENDS
        for colour in colours
        for step in range(steps + 1)
    )
    for channel in shade
)
