"""What each place should be showing now."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from core.room.clubs.directory import club_at
from core.room.display.table_filter import cards_view, view_at
from core.room.display.tournament_filter import view_of
from core.room.display.views import CutOffView, View
from core.room.state.ids import TableId
from core.room.state.news import LastLook, Notice, table_slot
from core.room.state.people import Place
from core.room.state.room import Room
from core.room.state.table import Table
from core.room.state.turn import Nudge, Turn
from core.room.table_play import audience
from core.room.tournaments.registration import slot_of


@dataclass(frozen=True, slots=True)
class Due:
    """One message that a place should have."""

    slot: str
    view: View
    edition: int = 0
    """A message of an earlier edition is posted anew."""
    final: bool = False
    """From the outbox: told once, and then left alone."""
    fleeting: bool = False
    """Removed from the chat when it is no longer due."""
    turn: tuple[TableId, Turn] | None = None
    """The turn that showing this reveals."""
    street: int | None = None
    muted: bool = False
    """Counts as shown, but is not worth a message."""
    pending: bool = False
    """A computer is about to move, so this is not worth a write yet."""


def due(room: Room, place: Place) -> list[Due]:
    """Return the place's messages, the most urgent first."""
    notices = sorted(room.notices.for_place(place.id), key=lambda notice: notice.id)
    told = [_notice(room, notice, place) for notice in notices]
    if place.owner:
        return [*told, *_private(room, place), *_cut_off(room.tables.seating(place.owner))]
    tables = (t for t in room.tables.shown_in(place.id) if t.deal or not t.tournament)
    panels = {
        Due(slot_of(each), view_of(room, each, place)): each.running
        for each in room.tournaments.shown_in(place.id)
    }
    # A tournament's start comes before its tables, and later edits of its standings after them.
    starts = [
        p for p, running in panels.items() if running and not room.posted.get((place.id, p.slot))
    ]
    later = [panel for panel in panels if panel not in starts]
    games = (room.tables.of_tournament(each.id) for each in room.tournaments.shown_in(place.id))
    stalled = _cut_off(chain(room.tables.shown_in(place.id), *games))
    return [*starts, *told, *(_table(room, table, place) for table in tables), *later, *stalled]


def _cut_off(tables: Iterable[Table]) -> list[Due]:
    games = {table.tournament or table.id: table for table in tables if table.overdue}
    return [
        Due(f"cut-off:{game}", CutOffView(table.tournament is not None), fleeting=True)
        for game, table in games.items()
    ]


def _notice(room: Room, notice: Notice, place: Place) -> Due:
    news = notice.news
    if not isinstance(news, LastLook):
        return Due(notice.slot, news, final=True)
    muted = _is_muted(room, news.table, place)
    return Due(notice.slot, view_at(room, news.table, place), final=True, muted=muted)


def _is_muted(room: Room, table: Table, place: Place) -> bool:
    """A tournament deals to those who are away, but does not fill their DMs with those hands."""
    seat = table.seat_of(place.owner)
    away = bool(table.tournament and seat and seat.sitting_out)
    return away and not room.posted.get((place.id, table_slot(table)))


def _table(room: Room, table: Table, place: Place) -> Due:
    deal = table.deal
    return Due(
        table_slot(table),
        view_at(room, table, place),
        table.editions.get(place.id, 0),
        turn=(table.id, deal.turn) if deal else None,
        street=deal.hand.street if deal else None,
        muted=_is_muted(room, table, place),
        pending=table.awaits_computer,
    )


def _private(room: Room, place: Place) -> Iterator[Due]:
    for table in room.tables.seating(place.owner):
        seat, deal = table.seat_of(place.owner), table.deal
        if seat is None or deal is None:
            continue
        if audience.plays_in_private(room, seat):
            yield _table(room, table, place)
        elif seat.player in deal.players and not _is_muted(room, table, place):
            view = cards_view(room, table, seat.player)
            # A new down card gets a new message; upcards are edited in.
            slot = f"cards:{table.id}:{view.hand}:{len(view.seat.hole)}"
            yield Due(slot, view, pending=table.awaits_computer)
            if deal.actor == seat.player and deal.timer.nudge is Nudge.IN_PRIVATE:
                slot = f"nudge:{table.id}:{deal.number}:{deal.turn.moves}"
                yield replace(_table(room, table, place), slot=slot, fleeting=True)


def language_at(room: Room, place: Place) -> str:
    """Public text follows the club, and private text the person."""
    if place.owner is not None:
        return room.players[place.owner].language
    return room.clubs[club_at(room, place)].language
