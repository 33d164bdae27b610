"""Keeping somebody out of all of a club's games. A hand that they are in is played out first."""

from dataclasses import replace

from core.room.clubs import acts, departures
from core.room.clubs.directory import Caller
from core.room.state.ids import PlayerId
from core.room.state.room import Room
from core.room.table_play import hosting, nights
from core.room.tournaments import rulings


def ban(room: Room, host: Caller, player: PlayerId) -> None:
    assert host.club is not None
    acts.mark(room, host, player, "ban", banned=True, cohost=False)
    for table in room.tables.of_club(host.club):
        waiting = tuple(each for each in table.waiting if each.player != player)
        room.tables.put(replace(table, waiting=waiting))
        if table.seat_of(player) and not table.tournament:
            hosting.kick(room, table.id, player)
    for tournament in room.tournaments.of_club(host.club):
        if any(entry.player == player for entry in tournament.remaining):
            rulings.take_out(room, tournament, player)
    for night in room.nights.of_club(host.club):
        nights.without(room, night, player)


def unban(room: Room, host: Caller, player: PlayerId) -> None:
    assert host.club is not None
    acts.mark(room, host, player, "unban", banned=False)
    departures.pardon(room, host.club, player)
    for table in room.tables.of_club(host.club):
        barred = {each: until for each, until in table.barred.items() if each != player}
        room.tables.put(replace(table, barred=barred))
