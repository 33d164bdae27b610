"""Turning the cards over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from core.poker.actions import Move, Wager
from core.poker.cards import Card
from core.poker.ranking import Ranking, best_five
from core.poker.streets import Street
from core.poker.variants import Variant


@dataclass(frozen=True, slots=True)
class Shown:
    """One player's hand, face up. `cards` includes a common card."""

    position: int
    cards: tuple[Card, ...]
    ranking: Ranking
    best_five: tuple[Card, ...]

    @classmethod
    def of(cls, position: int, cards: tuple[Card, ...], variant: Variant) -> Self:
        return cls(position, cards, variant.rank(cards), best_five(cards))


def first_to_show(moves: Sequence[Move]) -> int:
    """Return seventh street's last bettor or raiser, or else the opener of the last betting."""
    if not moves:
        return 0
    last_round = [move for move in moves if move.street is moves[-1].street]
    for move in reversed(last_round):
        if move.street is Street.SEVENTH and isinstance(move.action, Wager):
            return move.position
    return last_round[0].position
