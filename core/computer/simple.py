"""A practice opponent that bets good hands, calls with fair ones and now and then bluffs."""

from collections import Counter
from enum import Enum, auto
from random import Random

from core.poker import RAZZ, Action, Call, Category, Fold, SeatView, Street, Wager, low_rank, rank

BLUFF_CHANCE = 0.08
LOOSE_CALL_CHANCE = 0.2
SLOW_PLAY_CHANCE = 0.2
IRRESISTIBLE_ODDS = 12
"""A pot this many times the price is worth a call with anything."""

_TEN = 10


class _Strength(Enum):
    WEAK = auto()
    FAIR = auto()
    STRONG = auto()


def choose(view: SeatView, rng: Random) -> Action:
    """Return a legal action for the seat, whose turn it must be."""
    legal = view.public.legal_actions
    stay = next(action for action in legal if not isinstance(action, Fold | Wager))
    wagers = [action for action in legal if isinstance(action, Wager)]
    strength = _strength(view)

    if wagers and strength is _Strength.STRONG and rng.random() > SLOW_PLAY_CHANCE:
        return wagers[-1]
    if not isinstance(stay, Call):
        return wagers[0] if wagers and rng.random() < BLUFF_CHANCE else stay
    if strength is not _Strength.WEAK or view.public.pot >= IRRESISTIBLE_ODDS * stay.amount:
        return stay
    return stay if rng.random() < LOOSE_CALL_CHANCE else Fold()


def _strength(view: SeatView) -> _Strength:
    mine, street = rank(view.cards), view.public.street
    if view.public.variant is RAZZ:
        bricks = len(view.cards) - len({low_rank(c) for c in view.cards if low_rank(c) <= 8})
        return (_Strength.STRONG, _Strength.FAIR, _Strength.FAIR, _Strength.WEAK)[min(bricks, 3)]
    best_showing = max(
        rank(board.upcards)
        for position, board in enumerate(view.public.boards)
        if position != view.position and not board.folded
    )
    if mine > best_showing and mine.category >= Category.PAIR:
        high_pair_early = street < Street.FIFTH and mine.ranks[0] >= _TEN
        beats_a_pair = mine.category > max(Category.PAIR, best_showing.category)
        return _Strength.STRONG if high_pair_early or beats_a_pair else _Strength.FAIR
    high_cards_early = street < Street.FIFTH and sum(card.rank >= _TEN for card in view.cards) >= 2
    return _Strength.FAIR if high_cards_early or _is_drawing(view) else _Strength.WEAK


def _is_drawing(view: SeatView) -> bool:
    """Say whether cards are still to come, and the seat is on its way to a flush or a straight."""
    if view.public.street is Street.SEVENTH:
        return False
    needed = 3 if view.public.street < Street.FIFTH else 4
    suited = max(Counter(card.suit for card in view.cards).values())
    ranks = {card.rank for card in view.cards}
    connected = any(ranks.issuperset(range(low, low + needed)) for low in ranks)
    return suited >= needed or connected
