"""A hand in words: "two pair, kings and sevens", or "7-5-4-2-A low"."""

from collections.abc import Iterable

from bot.locales import Words
from core.poker.public import (
    ACE,
    RAZZ,
    Category,
    Low,
    Ranking,
    SeatView,
    Street,
    Strength,
    low_rank,
)

_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


def hand_name(words: Words, ranking: Strength, low: Low | None = None) -> str:
    """Name a hand and, in a split game, the low that goes with it."""
    return names_of(words, (ranking, low) if low else (ranking,))


def names_of(words: Words, hands: Iterable[Strength]) -> str:
    names = (_low_name(words, h) if isinstance(h, Low) else _high_name(words, h) for h in hands)
    return " + ".join(names)


def _high_name(words: Words, ranking: Ranking) -> str:
    first, second = ranking.ranks[0], ranking.ranks[:2][-1]
    if ranking.category is Category.STRAIGHT_FLUSH and first == ACE:
        return words.plain("ranking-royal-flush")
    message = f"ranking-{ranking.category.name.lower().replace('_', '-')}"
    return words.plain(message, first=first, second=second)


def _low_name(words: Words, low: Low) -> str:
    ranks = _spelt(low.ranks)
    paired = low.category is not Category.HIGH_CARD
    return words.plain("ranking-paired-low" if paired else "ranking-low", ranks=ranks)


def holding_name(words: Words, seat: SeatView) -> str:
    """Name what a player has so far and, where a low counts, their draw to one."""
    variant, cards = seat.public.variant, seat.cards
    if variant is not RAZZ and not variant.split:
        return hand_name(words, seat.ranking)
    ranks = sorted({low_rank(card) for card in cards if variant is RAZZ or low_rank(card) <= 8})
    over = seat.public.outcome or seat.public.boards[seat.position].folded
    if over or len(ranks) >= 5 or 5 - len(ranks) > Street.SEVENTH - len(cards) or len(ranks) < 2:
        name = hand_name(words, seat.ranking, seat.low)
        return words.plain("ranking-no-low", high=name) if variant.split and not seat.low else name
    draw = words.plain("ranking-low-draw", ranks=_spelt(reversed(ranks)))
    return draw if variant is RAZZ else f"{hand_name(words, seat.ranking)} + {draw}"


def _spelt(ranks: Iterable[int]) -> str:
    return "-".join(_LETTERS.get(rank, str(rank)) for rank in ranks)
