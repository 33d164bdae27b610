"""All wording: a Fluent file for each language, and the command line's English in `console`."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.text import Span, Text

FALLBACK = "en"
LANGUAGES = tuple(
    sorted(
        (file.name[:-4] for file in files(__name__).iterdir() if file.name.endswith(".ftl")),
        key=lambda language: (language != FALLBACK, language),
    )
)

_SLOT = re.compile("\0(\\w+)\0")
_COMMAND = re.compile(r"(?<![\w/])/[a-z]+\b")


def language_for(tag: str) -> str:
    """Return the language to use for an IETF tag such as "pl-PL"."""
    language = tag.partition("-")[0].lower()
    return language if language in LANGUAGES else FALLBACK


def message_id(value: object) -> str:
    """Name a message after a value's class: `NotYourTurn` is "not-your-turn"."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", type(value).__name__).lower()


@cache
def _bundle(language: str) -> FluentBundle:
    language = language_for(language)
    bundle, here = FluentBundle([language], use_isolating=False), files(__name__)
    catalogues = [here / f"{each}.ftl" for each in dict.fromkeys((language, FALLBACK))]
    for catalogue in (*catalogues, *(here / "console").iterdir()):
        bundle.add_resource(FluentResource(catalogue.read_text("utf-8")))
    return bundle


@lru_cache(maxsize=8192)
def _formatted(
    language: str, command_suffix: str, message: str, *arguments: tuple[str, object]
) -> tuple[Span | str, ...]:
    """Return a message's wording as spans, with the names of its slots between them."""
    bundle = _bundle(language)
    pattern = bundle.get_message(message).value
    assert pattern is not None
    values = {name: f"\0{name}\0" if value is None else value for name, value in arguments}
    result, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    parts = _SLOT.split(_COMMAND.sub(rf"\g<0>{command_suffix}", str(result)))
    return tuple(part if index % 2 else Span(part) for index, part in enumerate(parts) if part)


@lru_cache(maxsize=8192)
def _plain(language: str, command_suffix: str, message: str, *arguments: tuple[str, object]) -> str:
    parts = _formatted(language, command_suffix, message, *arguments)
    return "".join(part.text for part in parts if isinstance(part, Span))


@dataclass(frozen=True, slots=True)
class Words:
    """Says things in one language."""

    language: str
    command_suffix: str = ""
    """Added to each /command that a message names."""

    def __call__(self, message: str, /, **arguments: Text | Span | str | int) -> Text:
        """Format a message. `Text` arguments keep their style and are never read as wording."""
        slots = {k: v for k, v in arguments.items() if not isinstance(v, (str, int))}
        plain = [(k, None if k in slots else v) for k, v in arguments.items()]
        parts = _formatted(self.language, self.command_suffix, message, *plain)
        return Text.of(*[slots[part] if isinstance(part, str) else part for part in parts])

    def plain(self, message: str, /, **arguments: str | int) -> str:
        return _plain(self.language, self.command_suffix, message, *arguments.items())

    def has(self, message: str) -> bool:
        return _bundle(self.language).has_message(message)

    def number(self, value: int) -> str:
        return self.plain("number", value=value)
