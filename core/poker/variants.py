"""The games of the Stud family, as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from core.poker.cards import Card
from core.poker.lows import Low, low_rank, lowest_five, rank_low
from core.poker.ranking import Ranking, best_five, rank

Strength = Ranking | Low
"""Within one game, the greater `score` wins."""


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    rank: Callable[[Sequence[Card]], Strength] = field(repr=False)
    """Ranks hands at the showdown, and upcards to see who opens."""
    best_five: Callable[[Sequence[Card]], tuple[Card, ...]] = field(repr=False)
    door_order: Callable[[Card], tuple[int, int]] = field(repr=False)
    """Places a door card by rank and then by suit. The least brings in."""
    open_pair: bool = field(default=False, repr=False)
    """Whether the game knows the open-pair bet at all."""
    split: bool = field(default=False, repr=False)
    """Whether the best low, eight or better, takes half of each pot."""


def _lowest_first(door: Card) -> tuple[int, int]:
    return door.rank, door.suit


def _highest_first(door: Card) -> tuple[int, int]:
    return -low_rank(door), -door.suit


STUD = Variant("stud", rank, best_five, _lowest_first, open_pair=True)
RAZZ = Variant("razz", rank_low, lowest_five, _highest_first)
HI_LO = Variant("hilo", rank, best_five, _lowest_first, split=True)

VARIANTS = {variant.name: variant for variant in (STUD, RAZZ, HI_LO)}
