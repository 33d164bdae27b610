"""A hand in words: "two pair, kings and sevens", or "7-5-4-2-A low"."""

from collections.abc import Iterable
from typing import Literal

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

Form = Literal["label", "sentence"]
"""A name that stands alone, or what somebody has or shows, which a language may inflect."""

_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


def hand_name(words: Words, ranking: Strength, low: Low | None = None, form: Form = "label") -> str:
    """Name a hand and, in a split game, the low that goes with it."""
    return names_of(words, (ranking, low) if low else (ranking,), form)


def names_of(words: Words, hands: Iterable[Strength], form: Form = "label") -> str:
    names = [
        _low_name(words, h) if isinstance(h, Low) else _high_name(words, h, form) for h in hands
    ]
    if len(names) == 2:
        return words.plain("ranking-both", high=names[0], low=names[1], form=form)
    return " + ".join(names)


def _high_name(words: Words, ranking: Ranking, form: Form) -> str:
    first, second = ranking.ranks[0], ranking.ranks[:2][-1]
    if ranking.category is Category.STRAIGHT_FLUSH and first == ACE:
        return words.plain("ranking-royal-flush", form=form)
    message = f"ranking-{ranking.category.name.lower().replace('_', '-')}"
    return words.plain(message, first=first, second=second, form=form)


def _low_name(words: Words, low: Low) -> str:
    ranks = _spelt(low.ranks)
    paired = low.category is not Category.HIGH_CARD
    return words.plain("ranking-paired-low" if paired else "ranking-low", ranks=ranks)


def holding_name(words: Words, seat: SeatView, form: Form = "label") -> str:
    """Name what a player has so far and, where a low counts, their draw to one."""
    variant, cards = seat.public.variant, seat.cards
    if variant is not RAZZ and not variant.split:
        return hand_name(words, seat.ranking, form=form)
    ranks = sorted({low_rank(card) for card in cards if variant is RAZZ or low_rank(card) <= 8})
    over = seat.public.outcome or seat.public.boards[seat.position].folded
    if over or len(ranks) >= 5 or 5 - len(ranks) > Street.SEVENTH - len(cards) or len(ranks) < 2:
        name = hand_name(words, seat.ranking, seat.low, form)
        return words.plain("ranking-no-low", high=name) if variant.split and not seat.low else name
    draw = words.plain("ranking-low-draw", ranks=_spelt(reversed(ranks)))
    if variant is RAZZ:
        return draw
    high = hand_name(words, seat.ranking, form=form)
    return words.plain("ranking-both", high=high, low=draw, form=form)


def _spelt(ranks: Iterable[int]) -> str:
    return "-".join(_LETTERS.get(rank, str(rank)) for rank in ranks)
