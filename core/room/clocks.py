"""Time at a table. A clock runs only while its player can see the turn."""

from collections.abc import Iterable

from core.room import play, tables
from core.room.ids import PlaceId, TableId
from core.room.news import SatOut
from core.room.room import Room
from core.room.table import TIMEOUTS_TO_SIT_OUT, Deal, Table, Turn


def awaits_showing(room: Room, place: PlaceId, table_id: TableId, turn: Turn) -> bool:
    """Whether `shown` would have anything to note."""
    table = room.tables.get(table_id)
    if table is None or (deal := table.deal) is None or deal.number != turn.hand:
        return False
    return deal.seen.get(place, -1) < turn.moves or _would_start(room, table, deal, place, turn)


def shown(room: Room, place: PlaceId, table_id: TableId, turn: Turn) -> None:
    """Note that a place shows a turn, and start its clock if the right person can see it there."""
    table = room.tables.get(table_id)
    if table is None or table.deal is None or table.deal.number != turn.hand:
        return
    deal = table.deal
    deadline = deal.deadline
    if _would_start(room, table, deal, place, turn):
        deadline = room.now + (_allowance(table, deal) or 0)
    seen = {**deal.seen, place: max(turn.moves, deal.seen.get(place, 0))}
    room.tables.put(table.with_deal(deal, seen=seen, deadline=deadline))


def _allowance(table: Table, deal: Deal) -> int | None:
    return table.options.result_seconds if deal.over else table.options.clock


def _would_start(room: Room, table: Table, deal: Deal, place: PlaceId, turn: Turn) -> bool:
    waiting = turn == deal.turn and deal.deadline is None and _allowance(table, deal) is not None
    seat = table.seat_of(deal.actor)
    return waiting and (seat is None or play.watches(room, seat, place))


def hold(room: Room, places: Iterable[PlaceId]) -> None:
    """Stop the clocks of those who play in these places. Each starts afresh once shown again."""
    for place in places:
        for table in room.tables.find(place):
            if (deal := table.live) and (seat := table.seat_of(deal.actor)) and seat.place == place:
                room.tables.put(table.with_deal(deal, deadline=None))


def hold_all(room: Room) -> None:
    """Nobody could act while the bot was down."""
    hold(room, [place for table in room.tables for place in table.places])


def wake(room: Room, table_id: TableId) -> None:
    """Do whatever has fallen due at a table."""
    table = room.tables.get(table_id)
    if table is None or table.wake_at is None or table.wake_at > room.now:
        return
    if table.live:
        _time_out(room, table, table.live)
    elif table.deal and table.deal.deadline is not None:
        play.next_hand(room, table)
    else:
        tables.close(room, table, idle=True)


def _time_out(room: Room, table: Table, deal: Deal) -> None:
    seat = table.seat_of(deal.actor)
    assert seat is not None
    timeouts = seat.timeouts + 1
    sitting_out = seat.sitting_out or timeouts >= TIMEOUTS_TO_SIT_OUT
    if sitting_out and not seat.sitting_out:
        room.announce((place.id for place in room.places.find(seat.player)), SatOut())
    table = table.with_seat(seat, timeouts=timeouts, sitting_out=sitting_out)
    table = table.with_deal(deal, timed_out=(*deal.timed_out, deal.turn.moves))
    play.take_turn(room, table, deal.hand.default_action)
