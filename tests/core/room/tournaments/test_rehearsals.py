"""Whole tournaments among computer players."""

from collections import Counter
from statistics import median

import pytest

from core.computer.rehearsal import Rehearsal
from core.room.state.plan import Pace, Plan
from core.room.state.records import Purse
from core.room.table_play import play


def field(size):
    return [f"P{number}" for number in range(size)]


@pytest.mark.parametrize("size", range(2, 65))
def test_every_field_size_ends_in_order(size, monkeypatch):
    deal_to = play.deal_to

    def deal_only_when_balanced(room, table, seats):
        assert len(seats) >= max(len(other.seats) for other in room.tables) - 1
        assert len(seats) <= min(len(other.seats) for other in room.tables) + 1
        deal_to(room, table, seats)

    monkeypatch.setattr(play, "deal_to", deal_only_when_balanced)
    game = Rehearsal(field(size), Plan(buy_in=33, pace=Pace.TURBO), seed=size)
    room = game.room
    for _ in game.steps():
        seats = [seat for table in room.tables for seat in table.seats]
        assert len({seat.player for seat in seats}) == len(seats)
        if tournament := room.tournaments.get(game.id):
            assert sum(seat.stack for seat in seats) == size * 5_000
            assert {seat.player for seat in seats} == {e.player for e in tournament.remaining}

    places = Counter(payout.place for payout in game.payouts)
    assert places[1] == 1
    assert [p + n for p, tied in sorted(places.items()) for n in range(tied)] == [
        *range(1, size + 1)
    ]
    assert sum(payout.net for payout in game.payouts) == 0
    assert {balance.purse.kind for balance in room.balances} == {"bank", "bankroll"}
    assert room.chips(Purse.bank(game.id)) == 0


def test_on_the_bubble_no_table_gets_a_hand_ahead():
    plan = Plan(split=(20, *[8] * 10), pace=Pace.DEEP)
    game, rounds = Rehearsal(field(13), plan, seed=1), {}
    for _ in game.steps():
        if (tournament := game.room.tournaments.get(game.id)) and tournament.round_at:
            for table in game.room.tables:
                rounds.setdefault(tournament.round_at, set()).add((table.id, table.hands))
    assert len(rounds) > 1
    assert all(len(hands) == 2 for hands in rounds.values())


@pytest.mark.parametrize("size", [4, 9, 24])
def test_about_ninety_minutes_is_about_ninety_minutes(size):
    def minutes(seed):
        game = Rehearsal(field(size), Plan(duration=90 * 60), seed)
        for _ in game.steps():
            pass
        return game.room.now / 60

    assert 70 <= median(map(minutes, range(7))) <= 110
