"""What delivery reports back: messages posted, notices told, and places lost."""

from collections.abc import Iterable
from dataclasses import replace

from core.room import audience, clocks, directory, nudges, play
from core.room.address import Address
from core.room.ids import PlaceId, TableId
from core.room.news import Greeting, Posted, TableLost
from core.room.room import Room
from core.room.table import Table
from core.room.tournaments import registration, venues
from core.room.tournaments.news import Cancelled
from core.room.turn import Nudge, Turn


def showing(
    room: Room, place: PlaceId, message: Posted | None, turn: tuple[TableId, Turn] | None
) -> None:
    """Note that a message is up to date, and which turn it shows."""
    if message:
        room.posted.put(message)
    if turn:
        clocks.shown(room, place, *turn)


def done_with(room: Room, place: PlaceId, slots: Iterable[str]) -> None:
    """Forget messages that will not change again, and the notices that they told."""
    finished = set(slots)
    for message in room.posted.find(place):
        if message.slot in finished:
            room.posted.remove(message)
    for notice in room.notices.find(place):
        if notice.slot in finished:
            room.notices.remove(notice)


def lose(room: Room, place: PlaceId) -> None:
    """Stop writing to a place. A table shown nowhere else is dealt out, so no loss is escaped."""
    owner = room.places.put(replace(room.places[place], closed=True)).owner
    for table in room.tables.find(owner or place):
        if table.tournament:
            venues.relocate(room, table)
            table = room.tables[table.id]
        deal = table.live
        if owner or table.tournament:
            if deal and deal.actor == owner and deal.timer.nudge is Nudge.IN_PRIVATE:
                nudges.nudge(room, table)
        elif others := tuple(each for each in table.places if each != place):
            room.tables.put(_shown_in(room, table, others))
        else:
            play.abandon(room, table)
            told = (each for seat in table.seats for each in audience.accounts(room, seat.player))
            room.announce(told, TableLost(room.clubs[table.club].name))
    for tournament in room.tournaments.find(place):
        if not tournament.running and all(room.places[p].closed for p in tournament.places):
            registration.call_off(room, tournament, Cancelled())


def _shown_in(room: Room, table: Table, places: tuple[PlaceId, ...]) -> Table:
    """Carry on in the places that are left. Whoever sat in another now plays by DM."""
    for seat in table.seats:
        if seat.place not in places and room.places[seat.place].owner is None:
            table = table.with_seat(seat, place=audience.accounts(room, seat.player)[0])
    waiting = tuple(waiter for waiter in table.waiting if waiter.place in places)
    return replace(table, places=places, waiting=waiting)


def greet(room: Room, address: Address, title: str, language: str) -> None:
    room.announce([directory.meet(room, address, title, language).id], Greeting())


def lose_all(room: Room, address: Address) -> None:
    for place in directory.places_at(room, address):
        lose(room, place.id)
