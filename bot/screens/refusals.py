"""A refusal as a sentence. Its class names the message, and its fields fill it in."""

from bot.locales import Words, message_id
from bot.names import name_of
from bot.text import Span, Text, joined
from core.refusal import Refusal
from core.room.people import Member


def refusal_text(words: Words, refusal: Refusal) -> Text:
    facts = {field: _fact(words, value) for field, value in vars(refusal).items()}
    return words(f"refusal-{message_id(refusal)}", **facts)


def _fact(words: Words, value: object) -> Text | Span | int:
    match value:
        case int() | Text():
            return value
        case Member():
            return name_of(words, value)
        case tuple():
            return joined(f" {words.plain('or')} ", map(words.number, value))
        case _:
            return Span(str(value))
