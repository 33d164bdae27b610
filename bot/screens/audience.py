"""Who a screen is for."""

from dataclasses import dataclass, field

from bot.locales import Words
from bot.text import Text


@dataclass(frozen=True, slots=True)
class Audience:
    words: Words
    now: float = field(compare=False)
    private_chat_link: str | None = None
    aside: Text | None = None
    """A word to one player that could not be said privately, to be carried by the table."""
    pictures: bool = True
    pin_advice: str | None = None
    private: bool = False
