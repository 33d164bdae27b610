"""What a table's opener or an admin can do. None of it gets anyone out of a hand."""

from collections.abc import Sequence
from dataclasses import replace

from core.room import buy_ins, clocks, links, play, practice, tables
from core.room.directory import Caller
from core.room.ids import PlayerId, TableId
from core.room.news import Granted
from core.room.records import Purse
from core.room.refusals import (
    AlreadyPausedThisHand,
    NotPaused,
    Paused,
    TheyAreNotSeated,
    TournamentTable,
)
from core.room.room import Room
from core.room.table import BARRED_SECONDS, Table


def pause(room: Room, table_id: TableId) -> None:
    """Stop the clocks and the next deal for a while. Once a hand, so that it cannot stall one."""
    table = tables.table_of(room, table_id)
    if table.paused_until:
        raise Paused
    if table.paused_in_hand == table.hands:
        raise AlreadyPausedThisHand
    until = room.now + table.options.pause_seconds
    room.tables.put(replace(table, paused_until=until, paused_in_hand=table.hands))


def resume(room: Room, table_id: TableId) -> None:
    table = tables.table_of(room, table_id)
    if not table.paused_until:
        raise NotPaused
    clocks.unpause(room, replace(table, idle_since=room.now))


def _cash_table(room: Room, table_id: TableId) -> Table:
    table = tables.table_of(room, table_id)
    if table.tournament:
        raise TournamentTable
    return table


def kick(room: Room, table_id: TableId, player: PlayerId) -> bool:
    """Free a seat, and return whether that has to wait for the end of the hand."""
    table = _cash_table(room, table_id)
    seat = table.seat_of(player)
    if seat is None:
        raise TheyAreNotSeated
    later = table.dealt_in(player)
    table = replace(table, barred=table.barred | {player: room.now + BARRED_SECONDS})
    table = table.with_seat(seat, kicked=True) if later else buy_ins.cash_out(room, table, seat)
    play.put_or_close(room, practice.for_chips_again(room, table))
    return later


def close(room: Room, table_id: TableId) -> bool:
    """Close a table, and return whether that has to wait for the end of the hand."""
    table = _cash_table(room, table_id)
    if table.live and not table.overdue:
        room.tables.put(replace(table, closing=True))
        return True
    play.abandon(room, table)
    return False


def grant(room: Room, admin: Caller, players: Sequence[PlayerId], chips: int) -> None:
    club = admin.club
    assert club is not None
    chat = links.require_first_chat(room, admin)
    for player in players:
        room.move(Purse.bank(club), Purse.bankroll(club, player), chips, "grant")
    first = room.members[club, players[0]]
    news = Granted(room.members[club, admin.player], chips, first, len(players))
    room.announce(
        [admin.place, *(each.home for each in room.chats.find(club) if each != chat)], news
    )
