"""The check that no pool pays twice can fail."""

import sqlite3
from contextlib import closing

import pytest

from tests.soak.league import paid_twice

POOL = 9
ENTRIES = [(1, POOL, 100, "entry"), (2, POOL, 100, "entry")]


@pytest.mark.parametrize(
    ("paid", "places", "faults"),
    [
        ([(POOL, 1, 200, "prize")], 2, 0),
        ([(POOL, 1, 200, "prize")] * 2, 2, 1),
        ([(POOL, 1, 150, "prize")], 2, 1),
        ([(POOL, 1, 100, "refund")] * 3, 0, 1),
    ],
    ids=["once", "twice", "short", "refunded again"],
)
def test_a_pool_pays_what_it_took(paid, places, faults):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE transfers (source_holder, target_holder, chips, reason, id)")
        db.execute("CREATE TABLE payouts (tournament)")
        rows = [(*row, number) for number, row in enumerate(ENTRIES + paid)]
        db.executemany("INSERT INTO transfers VALUES (?, ?, ?, ?, ?)", rows)
        db.executemany("INSERT INTO payouts VALUES (?)", [(POOL,)] * places)
        assert len(paid_twice(db)) == faults
