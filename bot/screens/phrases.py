"""Phrases that several screens share."""

from collections.abc import Iterable

from bot.locales import Words
from bot.names import name_of
from bot.text import Text, joined
from core.poker import Card, Stakes
from core.room.people import Member

DOT = " · "


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def stakes_text(words: Words, stakes: Stakes) -> str:
    return f"{words.number(stakes.small_bet)}/{words.number(stakes.big_bet)}"


def names_text(words: Words, members: Iterable[Member]) -> Text:
    return joined(", ", (Text.of(name_of(words, member)) for member in members))


def duration_text(words: Words, seconds: int) -> str:
    if seconds % 3600 == 0:
        return words.plain("duration-hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return words.plain("duration-minutes", count=seconds // 60)
    return words.plain("duration-seconds", count=seconds)
