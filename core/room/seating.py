"""Sitting down, buying chips, sitting out and leaving."""

from dataclasses import replace
from enum import Enum, auto

from core.room import bankrolls, directory, play
from core.room.directory import Caller
from core.room.ids import PlaceId, PlayerId, TableId
from core.room.people import Player
from core.room.records import Purse
from core.room.refusals import (
    AlreadySeated,
    BuyInTooSmall,
    CannotAffordTable,
    NotSittingOut,
    OutOfChips,
    StackIsFull,
    TableFull,
)
from core.room.room import Room
from core.room.table import SEATS, Seat, Table
from core.room.tables import cash_out, purse_of, seat_at, table_of


class Leaving(Enum):
    GONE = auto()
    CONFIRM = auto()
    """Nothing yet: it takes a second request."""
    AFTER_HAND = auto()


def join(room: Room, table_id: TableId, caller: Caller, chips: int | None) -> Seat:
    """Seat a player. One who is seated but out of the game is brought back into it."""
    table = table_of(room, table_id)
    directory.reopen(room, caller.account)
    seat = table.seat_of(caller.player)
    if seat is None:
        place = caller.place if caller.place in table.places else table.places[0]
        return _sit(room, table, caller.player, place, chips)
    if seat.ready:
        raise AlreadySeated
    room.tables.put(_returned(table, seat))
    if chips or not seat.chips:
        add_chips(room, table_id, caller.player, chips)
    return seat_at(room, table_id, caller.player)[1]


def seat_computer(room: Room, table_id: TableId, name: str) -> Seat:
    table = table_of(room, table_id)
    player = room.players.put(Player(room.new_id(), room.clubs[table.club].language))
    member = directory.enrol(room, table.club, player.id, name)
    room.members.put(replace(member, computer=True))
    return _sit(room, table, player.id, table.places[0], None)


def _sit(room: Room, table: Table, player: PlayerId, place: PlaceId, chips: int | None) -> Seat:
    taken = {seat.number for seat in table.seats}
    number = next((n for n in range(1, SEATS + 1) if n not in taken), None)
    if number is None:
        raise TableFull
    seat = Seat(number, player, place, _buy(room, table, player, chips, held=0))
    room.tables.put(table.with_seat(seat))
    return seat


def add_chips(room: Room, table_id: TableId, player: PlayerId, chips: int | None) -> int:
    """Add to a stack, by default up to the buy-in, and return how many chips were added."""
    table, seat = seat_at(room, table_id, player)
    chips = _buy(room, table, player, chips, held=seat.chips)
    if table.dealt_in(player):
        room.tables.put(table.with_seat(seat, added=seat.added + chips))
    else:
        room.tables.put(table.with_seat(seat, stack=seat.stack + chips))
    return chips


def _buy(room: Room, table: Table, player: PlayerId, chips: int | None, *, held: int) -> int:
    minimum = max(1, table.options.stakes.big_bet - held)
    bankroll = room.chips(Purse.bankroll(table.club, player))
    if bankroll < minimum:
        raise CannotAffordTable(bankroll, minimum)
    if chips is None:
        if held >= table.options.buy_in:
            raise StackIsFull(held)
        chips = max(minimum, min(table.options.buy_in - held, bankroll))
    if chips < minimum:
        raise BuyInTooSmall(minimum)
    bankrolls.spend(room, player, purse_of(table), chips, "buy-in")
    return chips


def leave(room: Room, table_id: TableId, player: PlayerId) -> Leaving:
    table, seat = seat_at(room, table_id, player)
    if not table.dealt_in(player):
        room.tables.put(cash_out(room, table, seat))
        return Leaving.GONE
    if table.still_in(player) and not seat.asked_to_leave:
        room.tables.put(table.with_seat(seat, asked_to_leave=True))
        return Leaving.CONFIRM
    play.proceed(room, table.with_seat(seat, leaving=True))
    return Leaving.AFTER_HAND if room.tables[table_id].seat_of(player) else Leaving.GONE


def sit_out(room: Room, table_id: TableId, player: PlayerId) -> None:
    """Keep the seat but take no cards, from the next hand."""
    table, seat = seat_at(room, table_id, player)
    room.tables.put(table.with_seat(seat, sitting_out=True))


def come_back(room: Room, table_id: TableId, player: PlayerId) -> None:
    table, seat = seat_at(room, table_id, player)
    if not seat.chips:
        raise OutOfChips
    if not (seat.sitting_out or seat.leaving):
        raise NotSittingOut
    room.tables.put(_returned(table, seat))


def _returned(table: Table, seat: Seat) -> Table:
    return table.with_seat(seat, sitting_out=False, timeouts=0, asked_to_leave=False, leaving=False)
