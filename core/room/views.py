"""What one audience may see of a table. Screens are made from these and from nothing else."""

from dataclasses import dataclass

from core.poker import Card, PublicView, SeatView
from core.room.ids import PlayerId, TableId
from core.room.news import Announcement
from core.room.options import Options
from core.room.people import Member
from core.room.table import Turn


@dataclass(frozen=True, slots=True)
class Sitter:
    member: Member
    seat: int
    chips: int
    sitting_out: bool
    leaving: bool
    unreachable: bool
    """Their private chat is closed to the bot."""


@dataclass(frozen=True, slots=True)
class HandView:
    turn: Turn
    members: tuple[Member, ...]
    """By position."""
    seats: tuple[int, ...]
    public: PublicView
    timed_out: tuple[int, ...]
    deadline: float | None
    revealed: tuple[Card, ...] = ()
    """The down cards that the winner of an uncontested pot chose to show."""


@dataclass(frozen=True, slots=True)
class TableView:
    id: TableId
    club: str
    options: Options
    sitters: tuple[Sitter, ...]
    hand: HandView | None
    hands: int


@dataclass(frozen=True, slots=True)
class CardsView:
    """A player's own cards."""

    owner: PlayerId
    club: str
    hand: int
    seat: SeatView


View = TableView | CardsView | Announcement
