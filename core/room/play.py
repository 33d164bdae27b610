"""Hands at a table: dealing, taking turns, and settling up."""

from dataclasses import replace

from core.poker import Action, Fold, Hand, Setup, Wager, draw_for_dealer, shuffled
from core.room.ids import PlaceId, PlayerId, TableId
from core.room.records import PlayedHand
from core.room.refusals import (
    AlreadyDealing,
    NoHand,
    NotInHand,
    NotShownYet,
    NotYourTurn,
    StalePress,
    TooFewPlayers,
)
from core.room.room import Room
from core.room.table import Deal, Seat, Table, Turn
from core.room.tables import cash_out, leave_behind, seat_at


def start(room: Room, table_id: TableId, player: PlayerId) -> None:
    """Deal the first hand, after which hands follow each other."""
    table, _ = seat_at(room, table_id, player)
    if len(table.ready_seats) < 2 and not table.live:
        raise TooFewPlayers
    if table.deal:
        raise AlreadyDealing
    next_hand(room, table)


def next_hand(room: Room, table: Table) -> None:
    """Deal a hand, or wait for players if too few are ready."""
    leave_behind(room, table)
    seats = table.ready_seats
    if len(seats) < 2 or all(room.members[table.club, s.player].computer for s in seats):
        room.tables.put(replace(table, deal=None))
        return
    if table.dealer_seat is None:
        dealer = draw_for_dealer(shuffled(room.rng)[: len(seats)])
    else:
        dealer = next((i for i, seat in enumerate(seats) if seat.number > table.dealer_seat), 0)
    seats = seats[dealer + 1 :] + seats[: dealer + 1]
    setup = Setup(tuple(seat.stack for seat in seats), table.options.stakes, table.options.rules)
    deal = Deal(
        number=table.hands + 1,
        players=tuple(seat.player for seat in seats),
        seats=tuple(seat.number for seat in seats),
        hand=Hand.deal(setup, shuffled(room.rng)),
    )
    proceed(room, replace(table, deal=deal, hands=deal.number, dealer_seat=seats[-1].number))


def act(
    room: Room,
    table_id: TableId,
    player: PlayerId,
    kind: str,
    amount: int | None = None,
    turn: Turn | None = None,
) -> Action:
    """Take a player's turn. A button names its `turn`; a typed action means the one last shown."""
    table, seat = seat_at(room, table_id, player)
    deal = table.live
    if turn is not None and (deal is None or turn != deal.turn):
        raise StalePress
    if deal is None or deal.actor is None:
        raise NoHand
    if not table.still_in(player):
        raise NotInHand
    if deal.actor != player:
        raise NotYourTurn(room.members[table.club, deal.actor])
    if turn is None and not _knows_the_price(room, deal, seat):
        raise NotShownYet
    action = deal.hand.choose(kind, amount)
    take_turn(room, table.with_seat(seat, timeouts=0, asked_to_leave=False), action)
    return action


def watches(room: Room, seat: Seat, place: PlaceId) -> bool:
    """Whether what a place shows of the table counts as shown to this seat."""
    return place == seat.place or room.places[place].owner == seat.player


def last_shown(room: Room, deal: Deal, seat: Seat) -> Turn | None:
    seen = [moves for place, moves in deal.seen.items() if watches(room, seat, place)]
    return Turn(deal.number, max(seen)) if seen else None


def _knows_the_price(room: Room, deal: Deal, seat: Seat) -> bool:
    """A chat runs a little behind. That is no reason to refuse unless it hides a bet or a card."""
    shown = last_shown(room, deal, seat)
    return shown is not None and not any(
        isinstance(move.action, Wager) or move.street != deal.hand.street
        for move in deal.hand.moves[shown.moves :]
    )


def take_turn(room: Room, table: Table, action: Action) -> None:
    assert table.deal is not None
    proceed(room, _after(table, table.deal, action))


def _after(table: Table, deal: Deal, action: Action) -> Table:
    return table.with_deal(deal, hand=deal.hand.act(action), deadline=None)


def proceed(room: Room, table: Table) -> None:
    """Play the turns that nobody need wait for, settle the hand if that ends it, and store it."""
    while (deal := table.live) and (action := _automatic(table, deal)):
        table = _after(table, deal, action)
    room.tables.put(table if table.live else settle(room, table))


def _automatic(table: Table, deal: Deal) -> Action | None:
    seat = table.seat_of(deal.actor)
    assert seat is not None
    if seat.leaving and Fold() in deal.hand.legal_actions:
        return Fold()
    return deal.hand.default_action if seat.leaving or seat.away else None


def settle(room: Room, table: Table) -> Table:
    """Record a finished hand, pay its winners, and see off those who were leaving."""
    deal = table.deal
    assert deal is not None
    assert deal.hand.outcome is not None
    room.journal.append(PlayedHand(room.now, table.club, table.id, deal))
    stacks = dict(zip(deal.players, deal.hand.outcome.stacks, strict=True))
    seats = tuple(
        replace(s, stack=stacks.get(s.player, s.stack) + s.added, added=0, asked_to_leave=False)
        for s in table.seats
    )
    table = replace(table, seats=seats, idle_since=room.now)
    for seat in seats:
        if seat.leaving:
            table = cash_out(room, table, seat)
    return table
