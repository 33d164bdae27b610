"""Hands among computer players, with fresh, deep stacks each time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from core.poker import Action, Hand, SealedDeck, SeatView, Setup, Stakes, Variant

Strategy = Callable[[SeatView, Random], Action]

STAKES = Stakes.of(10, 20)
STACK = 100 * STAKES.big_bet


@dataclass(frozen=True, slots=True)
class Bout:
    hand: Hand
    sealed: SealedDeck
    word: str
    seats: tuple[int, ...]
    """Which strategy played each position, counted from 1."""


def play(strategies: Sequence[Strategy], variant: Variant, seed: int) -> Iterator[Bout]:
    """Play hands without end, moving everyone one place on after each."""
    cards, choices, count = Random(f"cards {seed}"), Random(f"choices {seed}"), len(strategies)
    setup = Setup((STACK,) * count, STAKES, variant=variant)
    while True:
        for turn in range(count):
            sealed, word = SealedDeck.shuffle(cards), cards.randbytes(3).hex()
            seats = tuple((position + turn) % count + 1 for position in range(count))
            hand = Hand.deal(setup, sealed.cut(seats, [word]))
            while (actor := hand.actor) is not None:
                hand = hand.act(strategies[seats[actor] - 1](hand.seat_view(actor), choices))
            yield Bout(hand, sealed, word, seats)
