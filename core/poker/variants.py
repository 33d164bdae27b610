"""The games of the Stud family, as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from core.poker.cards import Card
from core.poker.ranking import Ranking, rank


@dataclass(frozen=True, slots=True)
class Variant:
    name: str

    rank: Callable[[Sequence[Card]], Ranking] = field(repr=False)
    """Ranks hands at the showdown, and upcards to see who opens. The greatest is the best."""

    door_order: Callable[[Card], tuple[int, int]] = field(repr=False)
    """Places a door card by rank and then by suit. The least brings in."""

    open_pair: bool = field(repr=False)
    """Whether the game knows the open-pair bet at all."""


def _lowest_first(door: Card) -> tuple[int, int]:
    return door.rank, door.suit


STUD = Variant("stud", rank=rank, door_order=_lowest_first, open_pair=True)

VARIANTS = {variant.name: variant for variant in (STUD,)}
