"""The filter between a table and those who look at it."""

from core.room.ids import PlaceId, PlayerId
from core.room.people import Place
from core.room.refusals import NoHand, NotInHand
from core.room.room import Room
from core.room.table import Table
from core.room.turn import Deal, Nudge
from core.room.views import CardsView, HandView, OwnTableView, Sitter, TableView


def view_at(room: Room, table: Table, place: Place) -> TableView | OwnTableView:
    public = table_view(room, table, place)
    if place.owner and table.deal and place.owner in table.deal.players:
        return OwnTableView(public, cards_view(room, table, place.owner))
    return public


def table_view(room: Room, table: Table, place: Place | None = None) -> TableView:
    sitters = tuple(
        Sitter(
            member=room.members[table.club, seat.player],
            seat=seat.number,
            chips=seat.chips,
            sitting_out=seat.sitting_out,
            leaving=seat.leaving or seat.kicked,
            unreachable=any(account.closed for account in room.places.find(seat.player)),
            platform=_platform(room, table, seat.place),
        )
        for seat in table.seats
    )
    return TableView(
        id=table.id,
        club=room.clubs[table.club].name,
        options=table.options,
        sitters=sitters,
        waiting=tuple(room.members[table.club, waiter.player] for waiter in table.waiting),
        hand=_hand_view(room, table, table.deal, place) if table.deal else None,
        paused_until=table.paused_until,
        closing=table.closing,
        number=table.number,
        level=table.level,
    )


def _hand_view(room: Room, table: Table, deal: Deal, place: Place | None) -> HandView:
    winner, calling = deal.sole_winner if deal.revealed else None, None
    if place and deal.actor and _nudged_in(table, deal, place):
        accounts = (account.address for account in room.places.find(deal.actor))
        calling = next((each for each in accounts if each.platform == place.address.platform), None)
    return HandView(
        turn=deal.turn,
        members=tuple(room.members[table.club, player] for player in deal.players),
        seats=deal.seats,
        public=deal.hand.public_view(),
        timed_out=deal.timed_out,
        deadline=table.deadline,
        revealed=() if winner is None else deal.hand.seat_view(winner).hole,
        allowance=deal.allowance,
        clocked=deal.clock is not None,
        platforms=tuple(_platform(room, table, each) for each in deal.places),
        held=place is not None and _is_held_elsewhere(room, table, place),
        calling=calling,
    )


def _is_held_elsewhere(room: Room, table: Table, place: Place) -> bool:
    if table.live is None or table.live.timer.held_at is None:
        return False
    return room.places[table.acting.place].address.platform != place.address.platform


def _platform(room: Room, table: Table, place: PlaceId) -> str:
    return room.places[place].address.platform if room.chats.find(table.club)[1:] else ""


def _nudged_in(table: Table, deal: Deal, place: Place) -> bool:
    if deal.timer.nudge is Nudge.IN_CHAT:
        return place.id == table.acting.place
    return deal.timer.nudge is Nudge.IN_PRIVATE and place.owner == deal.actor


def cards_view(room: Room, table: Table, player: PlayerId) -> CardsView:
    if table.deal is None:
        raise NoHand
    if player not in table.deal.players:
        raise NotInHand
    seat = table.deal.hand.seat_view(table.deal.players.index(player))
    return CardsView(player, room.clubs[table.club].name, table.deal.number, seat)
