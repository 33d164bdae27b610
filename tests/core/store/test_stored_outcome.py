"""Who won what is read from the record, and never worked out again."""

import sqlite3
from contextlib import closing

import orjson

from core.store import hands
from core.store.database import snapshot
from tests.house import House


async def test_a_hand_is_read_with_the_outcome_that_was_stored(tmp_path):
    async with House(tmp_path / "db") as house:
        people = house.guest("Ala"), house.guest("Bob")
        await house.deal(*people)
        for action in ("/complete", "/fold"):
            await house.say(house.actor(*people), action)
            await house.wait(2)
        by_todays_rules = house.table.deal.hand.outcome.stacks
    by_other_rules = by_todays_rules[::-1]
    with closing(sqlite3.connect(house.database)) as db, db:
        [(outcome,)] = db.execute("SELECT outcome FROM hands")
        outcome = orjson.dumps(orjson.loads(outcome) | {"stacks": by_other_rules})
        db.execute("UPDATE hands SET outcome = ?", (outcome.decode(),))
    async with snapshot(house.database) as (db, _):
        played = (await hands.by_id(db, 1)).open()
    assert played.deal.hand.outcome.stacks == by_other_rules != by_todays_rules
