"""What a player can set, for every club that they play in."""

from dataclasses import replace
from typing import Any

from bot.commands.settings.club import language
from bot.commands.settings.field import Field, Menu, one_of
from bot.locales import LANGUAGES, Words
from core.room.people import Player


def _switch(name: str, attribute: str) -> Field[Player]:
    def show(words: Words, player: Player) -> str:
        return words.plain("choice-on" if getattr(player, attribute) else "choice-off")

    def change(player: Player, typed: str) -> Player:
        chosen: dict[str, Any] = {attribute: one_of(typed, "on", "off") == "on"}
        return replace(player, **chosen)

    return Field(name, show, lambda _: ("on", "off"), change)


PERSONAL_MENU: Menu[Player] = Menu(
    "me",
    (
        _switch("nudges", "wants_nudges"),
        _switch("dm", "plays_in_private"),
        Field(
            "language",
            lambda _, player: Words(player.language).plain("language-name"),
            lambda _: LANGUAGES,
            lambda player, typed: replace(player, language=language(typed), chose_language=True),
        ),
    ),
)
