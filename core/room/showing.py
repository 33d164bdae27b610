"""What each place should be showing now."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.room.directory import club_at
from core.room.ids import PlaceId, PlayerId, TableId
from core.room.news import LastLook, Notice, table_slot
from core.room.people import Place
from core.room.refusals import NoHand, NotInHand
from core.room.room import Room
from core.room.shelf import Change
from core.room.table import Table, Turn
from core.room.views import CardsView, HandView, Sitter, TableView, View


@dataclass(frozen=True, slots=True)
class Due:
    """One message that a place should have."""

    slot: str
    view: View
    edition: int = 0
    """A message of an earlier edition is posted anew."""
    final: bool = False
    """From the outbox: told once, and then left alone."""
    turn: tuple[TableId, Turn] | None = None
    """The turn that showing this reveals."""


def due(room: Room, place: Place) -> list[Due]:
    """Return the place's messages, the most urgent first."""
    notices = sorted(room.notices.find(place.id), key=lambda notice: notice.id)
    told = [Due(notice.slot, _news(room, notice), final=True) for notice in notices]
    return [*told, *(_private(room, place.owner) if place.owner else _public(room, place))]


def _news(room: Room, notice: Notice) -> View:
    news = notice.news
    return table_view(room, news.table) if isinstance(news, LastLook) else news


def _public(room: Room, place: Place) -> Iterator[Due]:
    for table in room.tables.find(place.id):
        turn = (table.id, table.deal.turn) if table.deal else None
        yield Due(table_slot(table), table_view(room, table), table.edition, turn=turn)


def _private(room: Room, player: PlayerId) -> Iterator[Due]:
    for table in room.tables.find(player):
        if table.deal and player in table.deal.players:
            view = cards_view(room, table, player)
            # A new down card gets a new message; upcards are edited in.
            yield Due(f"cards:{table.id}:{view.hand}:{len(view.seat.hole)}", view)


def table_view(room: Room, table: Table) -> TableView:
    sitters = tuple(
        Sitter(
            member=room.members[table.club, seat.player],
            seat=seat.number,
            chips=seat.chips,
            sitting_out=seat.sitting_out,
            leaving=seat.leaving,
            unreachable=any(place.closed for place in room.places.find(seat.player)),
        )
        for seat in table.seats
    )
    hand = None
    if deal := table.deal:
        members = tuple(room.members[table.club, player] for player in deal.players)
        public = deal.hand.public_view()
        hand = HandView(deal.turn, members, deal.seats, public, deal.timed_out, deal.deadline)
    club = room.clubs[table.club].name
    return TableView(table.id, club, table.options, sitters, hand, table.hands)


def cards_view(room: Room, table: Table, player: PlayerId) -> CardsView:
    if table.deal is None:
        raise NoHand
    if player not in table.deal.players:
        raise NotInHand
    seat = table.deal.hand.seat_view(table.deal.players.index(player))
    return CardsView(player, room.clubs[table.club].name, table.deal.number, seat)


def language_at(room: Room, place: Place) -> str:
    """Public text follows the club, and private text the person."""
    if place.owner is not None:
        return room.players[place.owner].language
    return room.clubs[club_at(room, place)].language


def touched(room: Room, changes: Iterable[Change]) -> set[PlaceId]:
    """Return the places whose messages these changes may have outdated."""
    places: set[PlaceId] = set()
    for change in changes:
        for value in (change.old, change.new):
            match value:
                case Table():
                    places.update(value.places)
                    places.update(p.id for s in value.seats for p in room.places.find(s.player))
                case Notice():
                    places.add(value.place)
                case Place():
                    places.add(value.id)
    return places
