"""Turning the cards over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from core.poker.actions import Move, Wager
from core.poker.cards import Card
from core.poker.lows import Low, eight_or_better, lowest_five
from core.poker.streets import Street
from core.poker.variants import Strength, Variant


@dataclass(frozen=True, slots=True)
class Shown:
    """One player's hand, face up. `cards` includes a common card."""

    position: int
    cards: tuple[Card, ...]
    ranking: Strength
    best_five: tuple[Card, ...]
    low: Low | None = None
    """In a split game, the claim to the low half."""

    @classmethod
    def of(cls, position: int, cards: tuple[Card, ...], variant: Variant) -> Self:
        low = eight_or_better(cards) if variant.split else None
        return cls(position, cards, variant.rank(cards), variant.best_five(cards), low)

    @property
    def low_five(self) -> tuple[Card, ...]:
        return lowest_five(self.cards) if self.low else ()


def first_to_show(moves: Sequence[Move]) -> int:
    """Return seventh street's last bettor or raiser, or else the opener of the last betting."""
    if not moves:
        return 0
    last_round = [move for move in moves if move.street is moves[-1].street]
    for move in reversed(last_round):
        if move.street is Street.SEVENTH and isinstance(move.action, Wager):
            return move.position
    return last_round[0].position
