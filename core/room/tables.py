"""Opening, finding and closing tables."""

from dataclasses import replace

from core.room.directory import Caller
from core.room.ids import PlayerId, TableId
from core.room.news import LastLook, TableClosed, TableIdle, table_slot
from core.room.options import Options
from core.room.records import Purse
from core.room.refusals import (
    NotSeated,
    TableAlreadyOpen,
    TableGone,
    TableOpenElsewhere,
    TooManyTables,
)
from core.room.room import Room
from core.room.table import Seat, Table

TABLES_PER_CLUB = 20


def open_table(room: Room, caller: Caller, options: Options, *, one_per_chat: bool) -> Table:
    assert caller.club is not None
    if standing := room.tables.first(caller.place):
        if standing.seats or standing.deal or standing.options == options:
            raise TableAlreadyOpen
        # Nobody has sat down, so the stakes can still be corrected.
        return room.tables.put(replace(standing, options=options, edition=standing.edition + 1))
    neighbours = room.places.find(room.places[caller.place].chat)
    if one_per_chat and any(room.tables.find(place.id) for place in neighbours):
        raise TableOpenElsewhere
    if len(room.tables.find(caller.club)) >= TABLES_PER_CLUB:
        raise TooManyTables(TABLES_PER_CLUB)
    table = Table(room.new_id(), caller.club, (caller.place,), caller.player, options, room.now)
    return room.tables.put(table)


def table_of(room: Room, table_id: TableId) -> Table:
    table = room.tables.get(table_id)
    if table is None:
        raise TableGone
    return table


def seat_at(room: Room, table_id: TableId, player: PlayerId) -> tuple[Table, Seat]:
    table = table_of(room, table_id)
    seat = table.seat_of(player)
    if seat is None:
        raise NotSeated
    return table, seat


def bring_down(room: Room, table_id: TableId) -> None:
    """Have the table's message posted again at the bottom of the chat."""
    table = table_of(room, table_id)
    room.tables.put(replace(table, edition=table.edition + 1))


def purse_of(table: Table) -> Purse:
    return Purse.table(table.club, table.id)


def cash_out(room: Room, table: Table, seat: Seat) -> Table:
    room.move(purse_of(table), Purse.bankroll(table.club, seat.player), seat.chips, "cash-out")
    return table.without(seat)


def leave_behind(room: Room, table: Table) -> None:
    """Make sure that a hand's message ends on its result, however far behind a chat is."""
    if table.deal:
        room.announce(table.places, LastLook(table), table_slot(table))


def close(room: Room, table: Table, *, idle: bool = False) -> None:
    """Send every stack home. Only between hands."""
    leave_behind(room, table)
    for seat in table.seats:
        cash_out(room, table, seat)
    room.tables.remove(table)
    news = TableIdle(table.options.idle_seconds) if idle else TableClosed()
    room.announce(table.places, news, None if table.deal else table_slot(table))
