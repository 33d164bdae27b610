"""A table, its seats, and the hand being played at it."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from core.poker import Hand
from core.room.ids import ClubId, PlaceId, PlayerId, TableId
from core.room.options import Options

SEATS = 8
TIMEOUTS_TO_SIT_OUT = 2


class Turn(NamedTuple):
    """One decision at a table: the hand's number, and how many moves came before it."""

    hand: int
    moves: int


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    player: PlayerId
    place: PlaceId
    """Where the player follows the table."""
    stack: int
    """During a hand, the stack that they began it with."""
    added: int = 0
    """Chips bought during a hand, for the next one."""
    sitting_out: bool = False
    timeouts: int = 0
    asked_to_leave: bool = False
    leaving: bool = False

    @property
    def chips(self) -> int:
        return self.stack + self.added

    @property
    def ready(self) -> bool:
        return self.chips > 0 and not self.sitting_out and not self.leaving

    @property
    def away(self) -> bool:
        return self.timeouts >= TIMEOUTS_TO_SIT_OUT


@dataclass(frozen=True, slots=True)
class Deal:
    """A hand at a table, from its first card until its result has had its time."""

    number: int
    players: tuple[PlayerId, ...]
    """By position: the dealer is last."""
    seats: tuple[int, ...]
    hand: Hand
    timed_out: tuple[int, ...] = ()
    """The moves that the clock made."""
    seen: dict[PlaceId, int] = field(default_factory=dict)
    """How many moves each place has been shown."""
    deadline: float | None = None
    """When the turn or the result ends. None until it has been shown."""

    @property
    def turn(self) -> Turn:
        return Turn(self.number, len(self.hand.moves))

    @property
    def over(self) -> bool:
        return self.hand.outcome is not None

    @property
    def actor(self) -> PlayerId | None:
        position = self.hand.actor
        return None if position is None else self.players[position]


@dataclass(frozen=True, slots=True)
class Table:
    id: TableId
    club: ClubId
    places: tuple[PlaceId, ...]
    opener: PlayerId
    options: Options
    idle_since: float
    seats: tuple[Seat, ...] = ()
    deal: Deal | None = None
    hands: int = 0
    """How many have been dealt."""
    dealer_seat: int | None = None
    edition: int = 0
    """Goes up to have the table's message posted again at the bottom of the chat."""

    @property
    def live(self) -> Deal | None:
        """The hand in progress, if there is one."""
        return self.deal if self.deal and not self.deal.over else None

    @property
    def wake_at(self) -> float | None:
        """When time alone will next change this table."""
        if self.deal and (self.live or self.deal.deadline is not None):
            return self.deal.deadline
        return self.idle_since + self.options.idle_seconds

    @property
    def ready_seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.ready)

    def seat_of(self, player: PlayerId | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def dealt_in(self, player: PlayerId) -> bool:
        return self.live is not None and player in self.live.players

    def still_in(self, player: PlayerId) -> bool:
        deal = self.live
        return bool(deal and player in deal.players and deal.hand.is_in(deal.players.index(player)))

    def with_seat(self, seat: Seat, **changes: Any) -> "Table":
        seats = (*self.without(seat).seats, replace(seat, **changes))
        return replace(self, seats=tuple(sorted(seats, key=lambda each: each.number)))

    def without(self, seat: Seat) -> "Table":
        return replace(self, seats=tuple(s for s in self.seats if s.number != seat.number))

    def with_deal(self, deal: Deal, **changes: Any) -> "Table":
        return replace(self, deal=replace(deal, **changes))
