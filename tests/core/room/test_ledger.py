from dataclasses import replace
from random import Random

import pytest

from core.room.state import refusals
from core.room.state.records import Purse, Transfer
from core.room.state.room import Room
from core.room.state.table import Waiter
from core.room.table_play import buy_ins
from tests.rooms import Game, arrive

BANK, BANKROLL, TABLE = Purse.bank(2), Purse.bankroll(2, 7), Purse.table(2, 8)


@pytest.fixture
def room():
    room = Room(Random(0), now=5)
    room.move(BANK, BANKROLL, 100, "welcome")
    room.journal.clear()
    return room


def test_a_move_is_journalled_and_an_empty_purse_is_not_kept(room):
    for chips in (1, 0, 99):
        room.move(BANKROLL, TABLE, chips, "buy-in")
    transfers = [entry for entry in room.journal if isinstance(entry, Transfer)]
    assert transfers == [Transfer(5, BANKROLL, TABLE, chips, "buy-in") for chips in (1, 99)]
    assert {each.purse: each.chips for each in room.balances} == {BANK: -100, TABLE: 100}


@pytest.mark.parametrize(
    ("source", "target", "chips"),
    [
        (BANKROLL, TABLE, 101),
        (TABLE, BANKROLL, 1),
        (BANK, BANKROLL, -1),
        (BANKROLL, Purse.bankroll(1, 7), 1),
        (BANKROLL, Purse.bankroll(3, 7), 1),
    ],
)
def test_chips_are_not_overdrawn_moved_backwards_or_taken_to_another_unit(
    room, source, target, chips
):
    with pytest.raises(ValueError, match="cannot move"):
        room.move(source, target, chips, "test")
    assert room.journal == []


def price(bankroll, chips, held):
    """At a table with a big bet of 20 and a buy-in of 400."""
    game = Game("A")
    [player], bank = game.players, Purse.bank(game.club)
    spare = game.bankroll(player) - bankroll
    game.room.move(Purse.bankroll(game.club, player), bank, spare, "test")
    return buy_ins.price(game.room, game.table, player, chips, held)


@pytest.mark.parametrize(
    ("bankroll", "chips", "held", "cost"),
    [
        (500, None, 0, 400),
        (500, None, 150, 250),
        (500, None, 399, 1),
        (20, None, 0, 20),
        (500, 500, 0, 500),
        (500, 7, 13, 7),
        (500, 1, 100, 1),
    ],
)
def test_what_may_be_brought_to_a_table(bankroll, chips, held, cost):
    assert price(bankroll, chips, held) == cost


@pytest.mark.parametrize(
    ("bankroll", "chips", "held", "refusal"),
    [
        (19, None, 0, refusals.CannotAffordTable),
        (500, None, 400, refusals.StackIsFull),
        (500, None, 401, refusals.StackIsFull),
        (500, 6, 13, refusals.BuyInTooSmall),
        (500, 0, 100, refusals.BuyInTooSmall),
        (500, 501, 0, refusals.NotEnoughChips),
    ],
)
def test_what_may_not(bankroll, chips, held, refusal):
    with pytest.raises(refusal):
        price(bankroll, chips, held)


def test_a_freed_seat_goes_to_the_first_in_line_who_can_pay():
    game = Game(*"ABCDEFGH")
    callers = [arrive(game.room, name) for name in ("poor", "next", "last")]
    offers = zip(callers, (10**9, 100, 100), strict=True)
    line = tuple(Waiter(caller.player, caller.place, chips) for caller, chips in offers)
    leaver = game.table.seats[0]
    before = game.bankroll(leaver.player)
    table = buy_ins.cash_out(game.room, replace(game.table, waiting=line), leaver)
    assert game.bankroll(leaver.player) == before + leaver.chips
    assert (table.seat_of(callers[1].player).stack, table.waiting) == (100, line[2:])
