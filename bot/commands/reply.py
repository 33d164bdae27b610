"""What a command says back, and to whom."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.screen import Screen
from bot.text import Text


class Tone(Enum):
    RECEIPT = auto()
    """Confirms what the table is about to show, so it may go unsaid."""
    PRIVATE = auto()
    """For the sender alone, if there is any way."""
    OPEN = auto()
    """For the sender, and no secret: said in the chat where it cannot be said on the spot."""


@dataclass(frozen=True, slots=True)
class Reply:
    screen: Screen
    tone: Tone


def receipt(text: Text) -> Reply:
    return Reply(Screen(text), Tone.RECEIPT)


def private(text: Text) -> Reply:
    return Reply(Screen(text), Tone.PRIVATE)


def openly(text: Text) -> Reply:
    return Reply(Screen(text), Tone.OPEN)
