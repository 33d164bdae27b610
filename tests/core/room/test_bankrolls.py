"""What a player is worth, and when the club gives them more."""

from random import Random

import pytest

from core.room.address import Address
from core.room.clubs import bankrolls
from core.room.clubs.bankrolls import Worth
from core.room.state.options import Options
from core.room.state.plan import Plan
from core.room.state.records import Purse
from core.room.state.refusals import NotBroke, ToppedUpToday
from core.room.state.room import Room
from core.room.table_play import seating, tables
from core.room.tournaments import director, registration
from tests.rooms import arrive

HOUR = 3600


@pytest.fixture
def room():
    return Room(Random(0), now=1_000)


def leave_with(room, caller, chips):
    purse = Purse.bankroll(caller.club, caller.player)
    room.move(purse, Purse.bank(caller.club), room.chips(purse) - chips, "test")
    return purse


def test_a_stack_counts_only_in_the_club_of_its_table(room):
    callers = [arrive(room, "Ala", chat=Address("test", chat)) for chat in "abc"]
    seating.join(room, tables.open_table(room, callers[1], Options()).id, callers[1], 300)
    worths = [bankrolls.worth(room, each.club, each.player) for each in callers]
    assert worths == [Worth(2_000, 0), Worth(1_700, 300), Worth(2_000, 0)]
    assert worths[1].total == 2_000


def test_a_buy_in_counts_until_the_tournament_starts(room):
    ala, bob = arrive(room, "Ala"), arrive(room, "Bob")
    tournament = registration.create(room, ala, Plan(buy_in=100)).id
    for caller in (ala, bob):
        director.register(room, tournament, caller)
    assert bankrolls.worth(room, bob.club, bob.player) == Worth(1_900, 100)
    director.start(room, tournament)
    assert bankrolls.worth(room, bob.club, bob.player) == Worth(1_900, 0)


@pytest.mark.parametrize(("chips", "given"), [(0, 1_000), (199, 801)])
def test_a_top_up_makes_up_a_thousand(room, chips, given):
    purse = leave_with(room, ala := arrive(room, "Ala"), chips)
    assert bankrolls.top_up(room, ala.club, ala.player) == given
    assert room.chips(purse) == 1_000


@pytest.mark.parametrize("chips", [200, 201])
def test_two_hundred_chips_are_not_broke(room, chips):
    leave_with(room, ala := arrive(room, "Ala"), chips)
    with pytest.raises(NotBroke):
        bankrolls.top_up(room, ala.club, ala.player)


@pytest.mark.parametrize("late", [0, 1])
def test_the_next_top_up_comes_a_day_later(room, late):
    leave_with(room, ala := arrive(room, "Ala"), 0)
    bankrolls.top_up(room, ala.club, ala.player)
    leave_with(room, ala, 0)
    due = room.now + 24 * HOUR
    for early, hours in ((24 * HOUR, 24), (HOUR + 1, 2), (1, 1)):
        room.now = due - early
        with pytest.raises(ToppedUpToday) as refused:
            bankrolls.top_up(room, ala.club, ala.player)
        assert refused.value == ToppedUpToday(hours)
    room.now = due + late
    assert bankrolls.top_up(room, ala.club, ala.player) == 1_000


def test_a_stack_and_a_buy_in_add_up(room):
    ala = arrive(room, "Ala")
    director.register(room, registration.create(room, ala, Plan(buy_in=100)).id, ala)
    seating.join(room, tables.open_table(room, ala, Options()).id, ala, 300)
    assert bankrolls.worth(room, ala.club, ala.player) == Worth(1_600, 400)
