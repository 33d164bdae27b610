"""The table, seen from above."""

from dataclasses import dataclass, field
from enum import Enum, auto

from core.poker.public import Card


class Mood(Enum):
    """What kind of thing a seat's badge says."""

    QUIET = auto()
    """A check, a fold, sitting out, or the name of a losing hand."""
    CALL = auto()
    BET = auto()
    ALL_IN = auto()
    TO_ACT = auto()
    WON = auto()
    CHANCE = auto()


@dataclass(frozen=True, slots=True)
class SeatCards:
    """What lies in front of one player."""

    number: int
    """From 1, clockwise."""
    name: str
    stand_in: str
    """For a name of which nothing can be drawn."""
    stack: str
    cards: tuple[Card | None, ...] = field(default=(), repr=False)
    """In the order dealt, with `None` for a card that lies face down."""
    badge: str = ""
    mood: Mood = Mood.QUIET
    hand: str = field(default="", repr=False)
    """Its name: at a showdown, and for the seat whose own picture this is."""
    out: bool = False
    """Folded, or not dealt in."""
    dealer: bool = False
    own: bool = False
    secret: frozenset[Card] = field(default=frozenset(), repr=False)
    """Drawn face up for their holder, though nobody else can see them."""
    lit: frozenset[Card] = frozenset()
    """The cards that won."""


@dataclass(frozen=True, slots=True)
class TablePicture:
    description: str
    chairs: int
    """2, 4, 6 or 8. A seat's place in the picture depends only on this and its number."""
    seats: tuple[SeatCards, ...]
    pot: str
    side_pots: str = ""
    street: str = ""
    game: str = ""
    common: Card | None = None
    common_label: str = ""

    def draw(self) -> bytes:
        return b""
