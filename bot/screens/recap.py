"""Lists of winners and losers: a table's recap, the leaderboard, and one player's record."""

from collections.abc import Sequence

from bot.locales import Words
from bot.names import name_of
from bot.screen import Screen
from bot.screens.pictures import winnings_picture
from bot.screens.sentences import sentence
from bot.text import Text, lines, paragraphs
from core.room.display.views import Stats
from core.room.state.news import Recap
from core.room.state.people import Member

ROWS = 20
MEDALS = ("🥇", "🥈", "🥉")


def signed(words: Words, chips: int) -> str:
    return ("+" if chips > 0 else "−" if chips else "") + words.number(abs(chips))


def place_mark(place: int) -> str:
    return MEDALS[place - 1] if place <= len(MEDALS) else f"{place}."


def ranked(words: Words, scores: Sequence[tuple[Member, int]], *, sign: bool = True) -> Text:
    """List scores that are already in order. Equal scores share a place."""
    values = [score for _, score in scores]
    rows = (
        Text.of(
            f"{place_mark(values.index(score) + 1)} ",
            name_of(words, member),
            f"  {signed(words, score) if sign else words.number(score)}",
        )
        for member, score in scores[:ROWS]
    )
    return lines(*rows, words("and-more", count=len(scores) - ROWS) if scores[ROWS:] else None)


def recap_screen(recap: Recap, words: Words) -> Screen:
    pot, best = recap.biggest_pot, recap.best_hand
    text = paragraphs(
        words("recap-title", hands=recap.hands).bold(),
        words("practice-note") if recap.practice else None,
        ranked(words, recap.winnings),
        lines(
            pot
            and sentence(
                words, "recap-biggest-pot", chips=pot[0], name=(pot[1], *recap.pot_shared_with)
            ),
            best and sentence(words, "recap-best-hand", hand=best[0], name=best[1]),
        ),
    )
    return Screen(text)


def stats_screen(member: Member, stats: Stats, words: Words) -> Screen:
    text = lines(
        Text.of(name_of(words, member)).bold(),
        words("stats-hands", hands=stats.hands, winnings=signed(words, stats.net)),
        words("stats-showdowns", won=stats.showdowns_won, total=stats.showdowns),
        stats.best and sentence(words, "stats-best-hand", hand=stats.best),
    )
    return Screen(text, picture=winnings_picture(words, stats.graph))
