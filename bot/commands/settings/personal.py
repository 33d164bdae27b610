"""What a player can set, for every club that they play in."""

from dataclasses import replace

from bot.commands.settings.club import language
from bot.commands.settings.field import Field, Menu, switch
from bot.locales import LANGUAGES, Words
from core.room.state.people import Player

PERSONAL_MENU: Menu[Player] = Menu(
    "me",
    (
        switch("nudges", "wants_nudges"),
        switch("dm", "plays_in_private"),
        Field(
            "language",
            lambda _, player: Words(player.language).plain("language-name"),
            lambda _: LANGUAGES,
            lambda player, typed: replace(player, language=language(typed), chose_language=True),
        ),
    ),
)
