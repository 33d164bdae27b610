"""Phrases that several screens share."""

from collections.abc import Iterable

from bot.locales import Words
from bot.names import name_of
from bot.text import Text, joined
from core.poker.public import Card, Stakes
from core.room.display.views import HandView
from core.room.state.people import Member

DOT = " · "


def cards_text(cards: Iterable[Card | None]) -> str:
    return " ".join([str(card or "??") for card in cards])


def stakes_text(words: Words, stakes: Stakes) -> str:
    return f"{words.number(stakes.small_bet)}/{words.number(stakes.big_bet)}"


def game_name(words: Words, game: str) -> str:
    return words.plain(f"game-{game}")


def names_text(words: Words, members: Iterable[Member], most: int = 8) -> Text:
    names = [Text.of(name_of(words, member)) for member in members]
    return joined(", ", [*names[:most], "…" if names[most:] else None])


def seated_name(words: Words, hand: HandView, position: int) -> Text:
    """Give a name its seat's number, which is all the picture has for a name it cannot draw."""
    number, mark = "①②③④⑤⑥⑦⑧"[hand.seats[position] - 1], platform_mark(hand.platforms[position])
    return Text.of(number, " ", mark, name_of(words, hand.members[position]))


def platform_mark(platform: str) -> str:
    return {"discord": "🎮 ", "telegram": "✈️ "}.get(platform, "")


def duration_text(words: Words, seconds: int) -> str:
    if seconds < 120 and seconds != 60:
        return words.plain("duration-seconds", count=seconds)
    counts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return " ".join(words.plain(f"duration-{unit}", count=n) for unit, n in counts.items() if n)


def time_left(words: Words, seconds: float) -> str:
    step = 5 if seconds < 120 else 60
    return duration_text(words, max(5, round(seconds / step) * step))
