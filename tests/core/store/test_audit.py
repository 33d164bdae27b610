"""The audit of a table that is no longer there."""

from core.room.state.records import Purse
from core.store.audit import WrongStacks, audit


async def test_chips_left_on_a_table_that_is_gone_are_found_until_they_go_back(house):
    await house.say(house.guest("Ala"), "/balance")
    [club] = house.room.clubs
    bank, table = Purse.bank(club.id), Purse.table(club.id, 999)
    await house.app.dealer.submit(lambda room: room.move(bank, table, 5, "test"))
    problems = (await audit(house.database)).problems
    await house.app.dealer.submit(lambda room: room.move(table, bank, 5, "test"))
    assert problems == [WrongStacks(str(table), 5, 0)]
    assert (await audit(house.database)).problems == []
