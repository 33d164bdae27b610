"""The next deck's seal, and who has cut it with what."""

from bot.locales import Words
from bot.names import isolated, name_of
from bot.text import Text, joined
from core.room.display.views import SealView


def seal_text(words: Words, view: SealView) -> Text | None:
    if not view.seals:
        return None
    return words("seal", seals=Text.of(" ".join(view.seals)).spoiler(), count=len(view.seals))


def cuts_text(words: Words, view: SealView, *, names: bool = True) -> Text | None:
    cuts = (
        Text.of(*((name_of(words, who), " ") if names else ()), f"“{isolated(word)}”")
        for who, word in view.cuts
    )
    return words("seal-cuts", cuts=joined(", ", cuts)) if view.cuts else None
