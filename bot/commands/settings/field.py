"""One thing that can be set, by a button or by typing, and a menu of such things."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.locales import Words
from bot.presses import Press
from bot.screen import Button, Screen, Style, rows_of
from bot.text import Text, lines, paragraphs
from core.refusal import Refusal

T = TypeVar("T")


@dataclass
class NoSuchSetting(Refusal):
    names: tuple[str, ...]


@dataclass
class NotAChoice(Refusal):
    choices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Field(Generic[T]):
    """A field of a `T`. A button holds just what one could type, so both are read by `change`."""

    name: str
    show: Callable[[Words, T], str]
    choices: Callable[[T], Sequence[str]]
    change: Callable[[T, str], T]


def one_of(typed: str, *choices: str) -> str:
    word = typed.lower().strip()
    word = {"yes": "on", "no": "off"}.get(word, word)
    if word not in choices:
        raise NotAChoice(choices)
    return word


@dataclass(frozen=True, slots=True)
class Menu(Generic[T]):
    command: str
    fields: Sequence[Field[T]]

    def read(self, typed: str) -> tuple[Field[T], str]:
        """Split "Buy in 1k" into a field and its new value, which may be empty."""
        for field in self.fields:
            name = "[ _-]?".join(field.name.split("-"))
            if match := re.fullmatch(rf"{name}\b[ =:]*(.*)", typed, re.IGNORECASE):
                return field, match[1]
        raise NoSuchSetting(tuple(field.name for field in self.fields))

    def overview(self, words: Words, value: T, target: int | None, title: Text) -> Screen:
        rows = (
            Text.of(words(f"setting-{each.name}"), ": ", Text.of(each.show(words, value)).bold())
            for each in self.fields
        )
        buttons = [
            self._button(words.plain(f"setting-{each.name}"), target, each.name)
            for each in self.fields
        ]
        return Screen(paragraphs(title, lines(*rows)), rows_of(buttons, 3))

    def picker(self, words: Words, value: T, target: int | None, field: Field[T]) -> Screen:
        buttons = []
        for choice in field.choices(value):
            with suppress(Refusal):
                label = field.show(words, field.change(value, choice))
                style = Style.SUCCESS if label == field.show(words, value) else Style.PLAIN
                buttons.append(self._button(label, target, f"{field.name} {choice}", style))
        example = Text.of(f"/{self.command} {field.name} {field.choices(value)[0]}")
        text = lines(
            Text.of(words(f"setting-{field.name}"), ": ", field.show(words, value)).bold(),
            words(f"setting-{field.name}-about"),
            words("setting-or-type", example=example),
        )
        back = self._button(words.plain("button-back"), target, "")
        return Screen(text, (*rows_of(buttons, 3), (back,)))

    def _button(
        self, label: str, target: int | None, argument: str, style: Style = Style.PLAIN
    ) -> Button:
        return Button(label, Press(self.command, target, argument=argument).data, style=style)
