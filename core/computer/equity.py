"""A seat's share of the pot if everyone stayed to the end, found by dealing the rest many times."""

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from core.computer.reads import Read
from core.poker.public import DECK, Card, PublicView, SeatView, Street, Variant, eight_or_better

HANDS_RANKED = 900
"""For one estimate, however many players share them."""
_TRIES = 4


def rivals(view: SeatView) -> list[int]:
    boards = enumerate(view.public.boards)
    return [
        position for position, board in boards if not board.folded and position != view.position
    ]


def unseen(view: SeatView) -> list[Card]:
    """Return the cards that are live: not the seat's own, nor any upcard, folded ones included."""
    seen = {*view.cards, *(card for board in view.public.boards for card in board.upcards)}
    return [card for card in DECK if card not in seen]


def equity(
    view: SeatView, rng: Random, reads: Mapping[int, Read] | None = None, samples: int = 0
) -> float:
    """A rival with no read is given random down cards."""
    public, live, reads = view.public, unseen(view), reads or {}
    common = (public.common,) if public.common else ()
    boards = {position: public.boards[position].upcards + common for position in rivals(view)}
    samples = samples or HANDS_RANKED // (len(boards) + 1)
    picks = {
        position: iter(rng.choices(read.holdings, read.weights, k=samples * _TRIES))
        for position, read in reads.items()
    }
    shared = int(_ends_on_a_common_card(public))
    own, total = view.cards, 0.0
    for _ in range(samples):
        hands, taken = [own], set[Card]()
        for position, board in boards.items():
            tries = islice(picks.get(position, ()), _TRIES)
            down = next((each for each in tries if taken.isdisjoint(each)), ())
            taken.update(down)
            hands.append(board + down)
        needed = sum(7 - shared - len(hand) for hand in hands) + shared
        stub = (card for card in rng.sample(live, needed + len(taken)) if card not in taken)
        last = tuple(islice(stub, shared))
        hands = [(*hand, *islice(stub, 7 - shared - len(hand)), *last) for hand in hands]
        total += share_of_first(hands, public.variant)
    return total / samples


def share_of_first(hands: Sequence[Sequence[Card]], variant: Variant) -> float:
    high = _share([variant.rank(hand).score for hand in hands])
    if variant.split:
        lows = [low.score if (low := eight_or_better(hand)) else 0 for hand in hands]
        if any(lows):
            return (high + _share(lows)) / 2
    return high


def _share(scores: list[int]) -> float:
    return 1 / scores.count(scores[0]) if scores[0] == max(scores) else 0


def _ends_on_a_common_card(public: PublicView) -> bool:
    stub = len(DECK) - sum(len(board.upcards) + board.down for board in public.boards)
    still_in = sum(not board.folded for board in public.boards)
    return stub < still_in * (Street.SEVENTH - public.street) and not public.common
