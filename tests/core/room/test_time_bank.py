import pytest

from core.room.table_play import turn_clock
from tests.rooms import Game


@pytest.mark.parametrize(("thinking", "left"), [(10, 60), (45, 60), (65, 40), (104, 1)])
def test_only_the_seconds_beyond_the_clock_come_out_of_the_bank(thinking, left):
    game = Game("A", "B", clock=45).deal()
    player = game.table.deal.actor
    game.show()
    assert turn_clock.borrow(game.room, game.id, player) == 60
    game.room.now += thinking
    game.play("bringin", "complete")
    assert turn_clock.borrow(game.room, game.id, player) == left


def test_a_bank_drawn_on_before_the_clock_starts_goes_back_whole():
    game = Game("A", "B").deal()
    player = game.table.deal.actor
    turn_clock.borrow(game.room, game.id, player)
    game.play("bringin", "complete")
    assert turn_clock.borrow(game.room, game.id, player) == 60
