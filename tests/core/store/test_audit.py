"""What the audit finds, and what it lets pass."""

import sqlite3
from contextlib import closing

import pytest

from core.dealer import Dealer
from core.room.state.records import Purse
from core.store.audit import WrongBalance, WrongStacks, audit
from tests.fakes.clock import FakeClock
from tests.rooms import Game


async def test_chips_left_on_a_table_that_is_gone_are_found_until_they_go_back(house):
    await house.say(house.guest("Ala"), "/balance")
    [club] = house.room.clubs
    bank, table = Purse.bank(club.id), Purse.table(club.id, 999)
    await house.app.dealer.submit(lambda room: room.move(bank, table, 5, "test"))
    problems = (await audit(house.database)).problems
    await house.app.dealer.submit(lambda room: room.move(table, bank, 5, "test"))
    assert problems == [WrongStacks(str(table), 5, 0)]
    assert (await audit(house.database)).problems == []


async def audit_after(statement, path):
    """Two players have brought 400 of their 2,000 chips each to a table."""
    async with Dealer.open(path, FakeClock()) as dealer:
        game = await dealer.submit(lambda room: Game("A", "B", room=room))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)
    return game, (await audit(path)).problems


@pytest.mark.parametrize("chips", [-4_001, -3_999])
async def test_a_balance_that_is_one_chip_out_is_found(tmp_path, chips):
    change = f"UPDATE balances SET chips = {chips} WHERE kind = 'bank'"
    game, problems = await audit_after(change, tmp_path / "db")
    assert problems == [WrongBalance(str(Purse.bank(game.club)), -4_000, chips)]


@pytest.mark.parametrize("stack", [399, 401])
async def test_a_stack_that_is_one_chip_out_is_found(tmp_path, stack):
    seat = f"json_set(data, '$.seats[0].stack', {stack})"
    change = f"UPDATE live SET data = {seat} WHERE kind = 'Table'"
    game, problems = await audit_after(change, tmp_path / "db")
    assert problems == [WrongStacks(str(Purse.table(game.club, game.id)), 800, 400 + stack)]


async def test_a_chip_that_no_transfer_brought_is_found(tmp_path):
    change = "INSERT INTO balances VALUES (1, 'bankroll', 999, 1)"
    _, problems = await audit_after(change, tmp_path / "db")
    assert problems == [WrongBalance(str(Purse.bankroll(1, 999)), 0, 1)]


async def test_the_refunds_due_from_a_damaged_table_are_counted(tmp_path):
    change = "UPDATE live SET data = '{}' WHERE kind = 'Table'"
    _, problems = await audit_after(change, tmp_path / "db")
    assert problems == []
