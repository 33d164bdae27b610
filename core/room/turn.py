"""A hand at a table, and the state of its current turn."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from core.poker import Hand, SealedDeck
from core.room.ids import PlaceId, PlayerId

CALLED_CLOCK = 60
NUDGE_AFTER = 15
OUTAGE_PATIENCE = 10 * 60
"""After this, the others are told how to end a game that waits for somebody who is cut off."""
LONGEST_OUTAGE = 24 * 3600
"""After this, the game ends by itself."""


class Turn(NamedTuple):
    """One decision at a table: the hand's number, and how many moves came before it."""

    hand: int
    moves: int


class Cut(NamedTuple):
    player: PlayerId
    word: str


class Nudge(StrEnum):
    NOT_YET = auto()
    UNWANTED = auto()
    IN_PRIVATE = auto()
    IN_CHAT = auto()


@dataclass(frozen=True, slots=True)
class Timer:
    """Starts afresh with each turn, and with the result."""

    shown_at: float | None = None
    """None until the turn has been shown, and again while the clock is stopped."""
    shown_in: PlaceId | None = None
    """The place that started the clock, and whose trouble stops it."""
    held_at: float | None = None
    """When an outage stopped the clock, if it has not started again."""
    overdue: bool = False
    """It has been held for longer than anyone need wait."""
    borrowed: int = 0
    """Seconds drawn from the player's time bank."""
    called: bool = False
    """Somebody has called the clock at a table that has none."""
    nudge: Nudge = Nudge.NOT_YET


@dataclass(frozen=True, slots=True)
class Deal:
    """A hand at a table, from its first card until its result has had its time."""

    number: int
    players: tuple[PlayerId, ...]
    """By position: the dealer is last."""
    seats: tuple[int, ...]
    places: tuple[PlaceId, ...]
    hand: Hand
    sealed: SealedDeck
    cuts: tuple[Cut, ...]
    clock: int | None
    """The table's clock when the hand was dealt."""
    timer: Timer = field(default_factory=Timer)
    timed_out: tuple[int, ...] = ()
    """The moves that the clock made."""
    seen: dict[PlaceId, int] = field(default_factory=dict)
    """How many moves each place has been shown."""
    revealed: bool = False
    """The winner of an uncontested pot has chosen to show."""
    practice: bool = False
    dealt_at: float | None = None
    """None for a hand of format 1, which kept only when it ended."""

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

    @property
    def allowance(self) -> int | None:
        """The seconds that this turn may take."""
        if self.clock is None:
            return CALLED_CLOCK if self.timer.called else None
        return self.clock + self.timer.borrowed

    @property
    def nudge_at(self) -> float | None:
        if self.over or self.timer.shown_at is None or self.timer.nudge is not Nudge.NOT_YET:
            return None
        return self.timer.shown_at + min(NUDGE_AFTER, (self.clock or CALLED_CLOCK) / 2)

    @property
    def sole_winner(self) -> int | None:
        """The position of a player to whom everyone has folded."""
        outcome = self.hand.outcome
        if outcome is None or outcome.showdown:
            return None
        return next(p for p in range(len(self.players)) if self.hand.is_in(p))
