"""The outbox: what must be told even if the table has moved on by the time it can be."""

from dataclasses import dataclass

from core.room.ids import ClubId, PlaceId
from core.room.table import Table


@dataclass(frozen=True, slots=True)
class LastLook:
    """A table as it was when its message was left behind: a hand's result, as a rule."""

    table: Table


@dataclass(frozen=True, slots=True)
class TableClosed:
    club: ClubId
    idle_seconds: int | None
    """How long it stood idle, if that is why it closed."""


News = LastLook | TableClosed


@dataclass(frozen=True, slots=True)
class Notice:
    id: int
    place: PlaceId
    news: News
    slot: str
    """The message that it goes into."""


@dataclass(frozen=True, slots=True)
class Posted:
    """The message that fills a slot in a place."""

    place: PlaceId
    slot: str
    message: str
    edition: int
    pictured: bool


def table_slot(table: Table) -> str:
    """Each hand has a message of its own, and so has each wait for players."""
    return f"{'hand' if table.deal else 'lobby'}:{table.id}:{table.hands}"
