"""A hand in words: "two pair, kings and sevens"."""

from bot.locales import Words
from core.poker import ACE, Category, Ranking


def hand_name(words: Words, ranking: Ranking) -> str:
    first, second = ranking.ranks[0], ranking.ranks[:2][-1]
    if ranking.category is Category.STRAIGHT_FLUSH and first == ACE:
        return words.plain("ranking-royal-flush")
    message = f"ranking-{ranking.category.name.lower().replace('_', '-')}"
    return words.plain(message, first=first, second=second)
