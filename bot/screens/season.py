"""A club's season, and its past champions."""

from collections.abc import Mapping, Sequence

from bot.locales import Words
from bot.screen import Screen
from bot.screens.phrases import names_text
from bot.screens.plans import local_time
from bot.screens.recap import ranked
from bot.text import Text, lines, paragraphs
from core.room.state.ids import PlayerId
from core.room.state.people import Member
from core.room.state.season import Season

CHAMPIONS_SHOWN = 8


def season_screen(
    words: Words, seasons: Sequence[Season], members: Mapping[PlayerId, Member], time_zone: str
) -> Screen:
    def champion(season: Season) -> Text:
        names = names_text(words, (members[player] for player in season.leaders), 3)
        return words("season-champion", number=season.number, names=names)

    table = words("season-none")
    if seasons and not (season := seasons[-1]).over:
        ends = local_time(words, season.ends_at - 1, time_zone, "d MMMM")
        order = sorted(season.points.items(), key=lambda score: -score[1])
        table = lines(
            words("season-title", number=season.number, ends=ends).bold(),
            words("season-played", count=season.tournaments),
            ranked(words, [(members[player], points) for player, points in order], sign=False),
        )
    past = [each for each in reversed(seasons) if each.over][:CHAMPIONS_SHOWN]
    return Screen(paragraphs(table, lines(*map(champion, past))))
