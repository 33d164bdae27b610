"""A hand in words: "two pair, kings and sevens", or "7-5-4-2-A low"."""

from collections.abc import Iterable

from bot.locales import Words
from core.poker.public import ACE, Category, Low, Ranking, Strength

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
    ranks = "-".join(_LETTERS.get(rank, str(rank)) for rank in low.ranks)
    paired = low.category is not Category.HIGH_CARD
    return words.plain("ranking-paired-low" if paired else "ranking-low", ranks=ranks)
