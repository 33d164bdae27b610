"""People's names, made safe to stand in a line of ours."""

import unicodedata
from functools import lru_cache

from bot.locales import Words
from bot.text import Span, Text
from core.room.state.people import Member

NAME_LIMIT = 16
"""In UTF-16 units: short enough for eight to share a caption."""
TITLE_LIMIT = 32
HANDLE_LIMIT = 32

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
_JOINERS = "\u200c\u200d"  # Invisible, but Persian words and emoji are spelt with them.


@lru_cache(maxsize=4096)
def tidy(raw: str, limit: int = NAME_LIMIT) -> str:
    """Return one short line with nothing invisible in it. It may be empty."""
    spaced = " ".join(unicodedata.normalize("NFC", raw[:256]).split())
    kept = "".join(
        char
        for char in spaced
        if char in _JOINERS
        or (char not in _BLANKS and unicodedata.category(char) not in ("Cc", "Cf", "Co", "Cs"))
    )
    name = " ".join(kept.split()).strip(_JOINERS + " ")
    if all(unicodedata.category(char)[0] in "MZC" for char in name):
        return ""
    if len(Text.of(name)) <= limit:
        return name
    while len(Text.of(name)) >= limit:
        name = name[:-1]
    return name.rstrip(_JOINERS + " ") + "…"


@lru_cache(maxsize=4096)
def isolated(name: str) -> str:
    """Keep a right-to-left name from turning the cards and numbers beside it around."""
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        return f"\u2068{name}\u2069"
    return name


def name_of(words: Words, member: Member) -> Span:
    if member.computer:
        level = words.plain(f"level-{member.name}")
        return Span(words.plain("computer", number=member.namesake, level=level))
    if member.forgotten:
        return Span(words.plain("forgotten"))
    if not member.name:
        return Span(words.plain("nameless", number=member.namesake))
    suffix = f" ({member.namesake})" if member.namesake > 1 else ""
    return Span(isolated(member.name) + suffix)


def club_name(words: Words, title: str) -> Span:
    return Span(isolated(title) or words.plain("nameless-club"))
