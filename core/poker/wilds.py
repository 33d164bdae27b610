"""Wild cards: which ranks are wild, and the best hand that they make.

No substitution is tried. A category is within reach if the wild cards cover what it lacks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from core.poker.cards import ACE, DECK, RANKS, Card, Suit
from core.poker.ranking import SHAPES, STRAIGHTS, Category, Ranking

_DESCENDING = tuple(reversed(RANKS))
_RUNS = {top: sum(1 << rank for rank in ranks) for top, ranks in STRAIGHTS.items()}
_TALLIES = {card: 1 << 4 * card.rank for card in DECK}


@dataclass(frozen=True, slots=True)
class Wilds:
    always: tuple[int, ...] = ()
    followed: int | None = None
    """The rank of the card dealt face up just after the latest card of this rank is wild too."""

    def __bool__(self) -> bool:
        return bool(self.always or self.followed)

    def after(self, face_up: Sequence[Card]) -> frozenset[int]:
        """Return the wild ranks, given every card dealt face up so far, in order."""
        leaders = [n for n, card in enumerate(face_up) if card.rank == self.followed]
        follower = face_up[leaders[-1] + 1 :][:1] if leaders else ()
        return frozenset((*self.always, *(card.rank for card in follower)))


def rank_wild(cards: Sequence[Card], wild: frozenset[int]) -> Ranking:
    """Return the strength of the best hand in any number of cards."""
    tally = wilds = 0
    suits = [0, 0, 0, 0]
    for card in cards:
        rank, suit = card
        if rank in wild:
            wilds += 1
        else:
            tally += _TALLIES[card]
            suits[suit] |= 1 << rank
    best = _unsuited(tally, wilds)
    for held in suits:
        if held.bit_count() + wilds >= 5:
            best = max(best, _suited(held, wilds))
    return best


def best_five_wild(cards: Sequence[Card], wild: frozenset[int]) -> tuple[Card, ...]:
    """Return the cards of the best hand, most significant first, with wild ones only as needed."""
    ranking = category, ranks = rank_wild(cards, wild)
    if category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suited = ([c for c in cards if c.suit == suit or c.rank in wild] for suit in Suit)
        cards = next(each for each in suited if each and rank_wild(each, wild) == ranking)
    if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
        ranks = STRAIGHTS[ranks[0]]
    spare = [card for card in cards if card.rank in wild]
    five: list[Card] = []
    for wanted, copies in zip(ranks, SHAPES.get(category, (1,) * 5), strict=False):
        natural = [card for card in cards if card.rank == wanted and wanted not in wild][:copies]
        five += natural + [spare.pop(0) for _ in range(copies - len(natural))]
    return tuple(five)


@lru_cache(maxsize=1 << 16)
def _unsuited(tally: int, wilds: int) -> Ranking:
    """`tally` has a hex digit for each rank, which counts its natural cards."""
    counts = {rank: count for rank in _DESCENDING if (count := tally >> 4 * rank & 0xF)}
    most = min(5, max(counts.values(), default=0) + wilds)
    top = ACE if wilds >= most else next(rank for rank in counts if counts[rank] + wilds >= most)
    others = [rank for rank in counts if rank != top]
    pairs = [rank for rank in others if counts[rank] >= 2]
    if most == 5:
        return Ranking(Category.FIVE_OF_A_KIND, (top,))
    if most == 4:
        return Ranking(Category.QUADS, (top, *others[:1]))
    if most == 3 and pairs:
        return Ranking(Category.FULL_HOUSE, (top, pairs[0]))
    if straight := _top_of_straight(sum(1 << rank for rank in counts), wilds):
        return Ranking(Category.STRAIGHT, (straight,))
    if most == 3:
        return Ranking(Category.TRIPS, (top, *others[:2]))
    if pairs:
        others.remove(pairs[0])
        return Ranking(Category.TWO_PAIR, (top, pairs[0], *others[:1]))
    return Ranking(Category.PAIR if most == 2 else Category.HIGH_CARD, (top, *others[: 5 - most]))


@cache
def _suited(held: int, wilds: int) -> Ranking:
    """`held` has a bit for each rank of one suit. A flush has five different ranks."""
    if top := _top_of_straight(held, wilds):
        return Ranking(Category.STRAIGHT_FLUSH, (top,))
    lacking = [rank for rank in _DESCENDING if not held >> rank & 1]
    ranks = [rank for rank in _DESCENDING if rank not in lacking[wilds:]]
    return Ranking(Category.FLUSH, tuple(ranks[:5]))


@cache
def _top_of_straight(held: int, wilds: int) -> int | None:
    return next((top for top, run in _RUNS.items() if (run & ~held).bit_count() <= wilds), None)
