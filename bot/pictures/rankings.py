"""What beats what."""

from dataclasses import dataclass

from core.poker.public import Card


@dataclass(frozen=True, slots=True)
class Example:
    name: str
    cards: tuple[Card, ...]
    making: int = 5
    """How many of the cards, from the first, make the hand. The rest only fill it up."""


@dataclass(frozen=True, slots=True)
class RankingsPicture:
    description: str
    """Also its heading."""
    examples: tuple[Example, ...]
    """The best first."""

    def draw(self) -> bytes:
        return b""
