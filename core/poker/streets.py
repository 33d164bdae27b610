"""The five streets, and the cards that each one deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Self

from core.poker.cards import Card


class Street(IntEnum):
    """A round of the hand, numbered by how many cards each player then has."""

    THIRD = 3
    FOURTH = 4
    FIFTH = 5
    SIXTH = 6
    SEVENTH = 7


@dataclass(frozen=True, slots=True)
class Deal:
    """Where every card lies: `held` by a position, in the order dealt, or still in the `stub`."""

    street: Street
    held: tuple[tuple[Card, ...], ...] = field(repr=False)
    stub: tuple[Card, ...] = field(repr=False)
    seventh_up: bool
    common: Card | None = None

    @classmethod
    def third_street(cls, deck: tuple[Card, ...], players: int, seventh_up: bool) -> Self:
        """Deal three cards to each player, one at a time, clockwise."""
        dealt = 3 * players
        held = tuple(deck[position:dealt:players] for position in range(players))
        return cls(Street.THIRD, held, deck[dealt:], seventh_up)

    def next_street(self, live: Sequence[int]) -> "Deal":
        """Deal a card to each player still in or, with too few left for that, a common card."""
        street = Street(self.street + 1)
        if len(self.stub) < len(live):
            return Deal(street, self.held, self.stub[1:], self.seventh_up, common=self.stub[0])
        held = list(self.held)
        for position, card in zip(live, self.stub, strict=False):
            held[position] += (card,)
        return Deal(street, tuple(held), self.stub[len(live) :], self.seventh_up)

    def showing(self, position: int) -> tuple[Card, ...]:
        """Return the upcards that decide who opens, which a seventh card never does."""
        return self.held[position][2:6]

    def upcards(self, position: int) -> tuple[Card, ...]:
        return self.held[position][2:] if self.seventh_up else self.showing(position)

    def hole(self, position: int) -> tuple[Card, ...]:
        held = self.held[position]
        return held[:2] if self.seventh_up else held[:2] + held[6:]

    def cards(self, position: int) -> tuple[Card, ...]:
        """Return every card that plays for a position."""
        return (*self.held[position], self.common) if self.common else self.held[position]
