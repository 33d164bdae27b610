"""The filter between a table and those who look at it."""

from collections.abc import Iterable
from dataclasses import replace

from core.poker import SEAL_DIGITS, SealedDeck
from core.room.display.views import (
    CardsView,
    HandView,
    HistoryView,
    OwnTableView,
    SealView,
    Sitter,
    TableView,
)
from core.room.state.dealt_hand import DealtHand
from core.room.state.ids import ClubId, PlaceId, PlayerId
from core.room.state.people import Place
from core.room.state.records import PlayedHand
from core.room.state.refusals import NoHand, NotInHand
from core.room.state.room import Room
from core.room.state.table import Table
from core.room.state.turn import Cut, Nudge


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
            unreachable=any(account.closed for account in room.places.of_player(seat.player)),
            platform=_platform(room, table.club, seat.place),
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
        next_deck=seal_view(room, table.club, [table.next_deck], table.cuts),
        rotation=table.rotation,
        number=table.number,
        level=table.level,
        practice=table.practice,
        solo=table.solo,
        taught=table.taught,
        takes_computers=table.takes_computers,
    )


def seal_view(
    room: Room, club: ClubId, decks: Iterable[SealedDeck], cuts: Iterable[Cut]
) -> SealView:
    return SealView(
        tuple(deck.seal[:SEAL_DIGITS] for deck in decks),
        tuple((room.members[club, cut.player], cut.word) for cut in cuts),
    )


def history_view(room: Room, id_: int, played: PlayedHand, reader: PlayerId | None) -> HistoryView:
    """With no reader, or one who was not dealt in, it is the public view."""
    deal = played.deal
    position = position_of(room, deal, reader)
    own = None if position is None else deal.hand.seat_view(position)
    hand = _deal_view(room, played.club, deal)
    return HistoryView(id_, played.at, hand, own, reader if own else None)


def position_of(room: Room, deal: DealtHand, player: PlayerId | None) -> int | None:
    players = [room.players[each].now_playing_as for each in deal.players]
    return players.index(player) if player is not None and player in players else None


def _deal_view(room: Room, club: ClubId, deal: DealtHand) -> HandView:
    winner = deal.sole_winner if deal.revealed else None
    return HandView(
        turn=deal.turn,
        members=tuple(room.members[club, player] for player in deal.players),
        seats=deal.seats,
        platforms=tuple(_platform(room, club, each) for each in deal.places),
        public=deal.hand.public_view(),
        timed_out=deal.timed_out,
        revealed=() if winner is None else deal.hand.seat_view(winner).hole,
        allowance=deal.allowance,
        clocked=deal.clock is not None,
        practice=deal.practice,
    )


def _hand_view(room: Room, table: Table, deal: DealtHand, place: Place | None) -> HandView:
    calling = None
    if place and deal.actor and _nudged_in(table, deal, place):
        accounts = (account.address for account in room.places.of_player(deal.actor))
        calling = next((each for each in accounts if each.platform == place.address.platform), None)
    held = place is not None and _is_held_elsewhere(room, table, place)
    view = _deal_view(room, table.club, deal)
    return replace(view, deadline=table.deadline, held=held, calling=calling)


def _is_held_elsewhere(room: Room, table: Table, place: Place) -> bool:
    if table.live is None or table.live.timer.held_at is None:
        return False
    return room.places[table.acting.place].address.platform != place.address.platform


def _platform(room: Room, club: ClubId, place: PlaceId) -> str:
    return room.places[place].address.platform if room.chats.of_club(club)[1:] else ""


def _nudged_in(table: Table, deal: DealtHand, place: Place) -> bool:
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
