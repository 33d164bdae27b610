"""Formatted text in no platform's markup. Each adapter escapes it and adds its own."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from core.room.address import Address


@dataclass(frozen=True, slots=True)
class Span:
    """A run of literal text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    spoiler: bool = False
    """Hidden until tapped, and so kept out of notification previews."""
    mention: Address | None = None
    """A person to notify. On any platform but theirs this is plain `text`."""
    until: float | None = field(default=None, compare=False)
    """A moment to count down to, on a platform that can do so without edits; else `text`."""


@dataclass(frozen=True, slots=True)
class Text:
    spans: tuple[Span, ...] = ()

    @classmethod
    def of(cls, *parts: "Text | Span | str") -> Self:
        spans: list[Span] = []
        for part in parts:
            if isinstance(part, Text):
                spans += part.spans
            elif part:
                spans.append(Span(part) if isinstance(part, str) else part)
        return cls(tuple(spans))

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __len__(self) -> int:
        """Count UTF-16 units, as the platforms' limits do."""
        return len(str(self).encode("utf-16-le")) // 2

    def bold(self) -> "Text":
        return Text(tuple(replace(span, bold=True) for span in self.spans))

    def italic(self) -> "Text":
        return Text(tuple(replace(span, italic=True) for span in self.spans))

    def spoiler(self) -> "Text":
        return Text(tuple(replace(span, spoiler=True) for span in self.spans))


def joined(separator: str, parts: Iterable[Text | str | None]) -> Text:
    """Join the parts that are not empty."""
    pieces = [piece for part in parts if part for piece in (separator, part)]
    return Text.of(*pieces[1:])


def lines(*parts: Text | str | None) -> Text:
    return joined("\n", parts)


def paragraphs(*parts: Text | str | None) -> Text:
    return joined("\n\n", parts)
