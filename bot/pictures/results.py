"""How a night or a tournament ended, as a picture to pass on."""

from dataclasses import dataclass

from core.poker.public import Card


@dataclass(frozen=True, slots=True)
class ResultRow:
    place: int
    name: str
    stand_in: str
    """For a name of which nothing can be drawn."""
    paid: str
    left_with: str
    net: str
    """With its sign: "+120", "−80" or "0". Blank, like the two before, if nothing was at stake."""
    medal: bool = False


@dataclass(frozen=True, slots=True)
class Highlight:
    label: str
    value: str
    names: tuple[str, ...]
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class ResultsPicture:
    description: str
    title: str
    subtitle: str
    headings: tuple[str, str]
    """Over what each paid, and what each left with."""
    rows: tuple[ResultRow, ...]
    more: str = ""
    """Says how many rows are left out."""
    highlights: tuple[Highlight, ...] = ()

    def draw(self) -> bytes:
        return b""
