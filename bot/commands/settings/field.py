"""One thing that can be set, by a button or by typing, and a menu of such things."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from bot.locales import LANGUAGES, Words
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
    about: str = ""
    """The message that explains it, if not the one named after it."""


def one_of(typed: str, *choices: str) -> str:
    word = typed.lower().strip()
    word = {"yes": "on", "no": "off"}.get(word, word)
    if word not in choices:
        raise NotAChoice(choices)
    return word


def switch(name: str, attribute: str) -> Field[Any]:
    def show(words: Words, value: Any) -> str:
        return words.plain("choice-on" if getattr(value, attribute) else "choice-off")

    def change(value: Any, typed: str) -> Any:
        return replace(value, **{attribute: one_of(typed, "on", "off") == "on"})

    return Field(name, show, lambda _: ("on", "off"), change)


def _spellings(name: str) -> str:
    return "[ _-]?".join(name.split("-"))


@dataclass(frozen=True, slots=True)
class Menu(Generic[T]):
    command: str
    fields: Sequence[Field[T]]
    shorthand: Mapping[str, str] = field(default_factory=dict)
    """Patterns that `change_all` spells out first, such as "freeroll" for "buy-in 0"."""

    def named(self, typed: str) -> Field[T] | None:
        return next((each for each in self.fields if each.name == typed), None)

    def change_all(self, value: T, typed: str) -> T:
        """Apply any number of changes, such as "buy-in 200, pace turbo"."""
        typed = typed.lower().strip()
        for pattern, spelt in self.shorthand.items():
            typed = re.sub(rf"(?<![\w-]){pattern}", spelt, typed)
        names = "|".join(_spellings(each.name) for each in self.fields)
        for part in re.split(rf"(?<!\d )\b(?=(?:{names})\b)|(?<=\d )(?=(?:{names}) \w)", typed):
            if part := part.strip(" ,;"):
                setting, wanted = self.read(part)
                value = setting.change(value, wanted)
        return value

    def read(self, typed: str) -> tuple[Field[T], str]:
        """Split "Buy in 1k" into a field and its new value, which may be empty."""
        for each in self.fields:
            labels = (re.escape(Words(code).plain(f"setting-{each.name}")) for code in LANGUAGES)
            names = "|".join((_spellings(each.name), *labels))
            if match := re.fullmatch(rf"(?:{names})(?![\w-])[ =:]*(.*)", typed, re.IGNORECASE):
                return each, match[1]
        raise NoSuchSetting(tuple(each.name for each in self.fields))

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
        buttons: dict[str, Button] = {}
        for choice in field.choices(value):
            with suppress(Refusal):
                label = field.show(words, field.change(value, choice))
                style = Style.SUCCESS if label == field.show(words, value) else Style.PLAIN
                buttons[label] = self._button(label, target, f"{field.name} {choice}", style)
        example = Text.of(f"/{self.command} {field.name} {field.choices(value)[0]}")
        text = lines(
            Text.of(words(f"setting-{field.name}"), ": ", field.show(words, value)).bold(),
            words(field.about or f"setting-{field.name}-about"),
            words("setting-or-type", example=example),
        )
        back = self._button(words.plain("button-return"), target, "")
        return Screen(text, (*rows_of(list(buttons.values()), 3), (back,)))

    def _button(
        self, label: str, target: int | None, argument: str, style: Style = Style.PLAIN
    ) -> Button:
        return Button(label, Press(self.command, target, argument=argument).data, style=style)
