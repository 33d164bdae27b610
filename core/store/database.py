"""Loading the room from the database, and committing the room's journal to it."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import astuple
from pathlib import Path
from random import Random

import aiosqlite

from core.room.people import Member
from core.room.records import Balance, Payout, PlayedHand, Purse, Revealed, Transfer
from core.room.room import Entry, Room
from core.room.shelf import Change
from core.store import hands
from core.store.codec import codec, dumps
from core.store.files import DatabaseDamaged, failures_refused, reading


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[tuple[aiosqlite.Connection, Room]]:
    """Read the database as it is at one moment, while the bot goes on writing."""
    room = Room(Random())
    with failures_refused():
        async with reading(path) as db:
            await db.execute("BEGIN")
            room.apply(await load(db, room))
            yield db, room


async def load(db: aiosqlite.Connection, room: Room) -> list[Change]:
    """Return the changes that turn an empty room into the stored one."""
    changes = []
    for kind, data in await db.execute_fetchall("SELECT kind, data FROM live ORDER BY rowid"):
        try:
            shelf = room.shelves[kind]
            value = codec.loads(data, shelf.kind)
        except Exception:
            raise DatabaseDamaged(
                f"a stored {kind} cannot be read"
            ) from None  # It may quote cards.
        changes.append(Change(kind, shelf.key(value), None, value))
    for unit, kind, holder, chips in await db.execute_fetchall(
        "SELECT unit, kind, holder, chips FROM balances WHERE chips != 0"
    ):
        purse = Purse(unit, kind, holder)
        changes.append(Change(room.balances.name, purse, None, Balance(purse, chips)))
    return changes


async def commit(db: aiosqlite.Connection, journal: Sequence[Entry]) -> None:
    """Write a journal in one transaction: all of it or, raising, none of it."""
    # Balances are left out: the schema works them out from the transfers.
    newest = {
        (change.shelf, _key(change)): change.new
        for change in journal
        if isinstance(change, Change) and change.shelf != Balance.__name__
    }
    kept = [(*key, dumps(value)) for key, value in newest.items() if value is not None]
    removed = [key for key, value in newest.items() if value is None]
    transfers = [
        (t.at, *t.source, t.target.kind, t.target.holder, t.chips, t.reason)
        for t in journal
        if isinstance(t, Transfer)
    ]
    payouts = [astuple(entry) for entry in journal if isinstance(entry, Payout)]
    try:
        for statement, rows in (
            (_KEEP, kept),
            (_REMOVE, removed),
            (_TRANSFER, transfers),
            (_PAYOUT, payouts),
            (_REVEAL, [astuple(entry) for entry in journal if isinstance(entry, Revealed)]),
        ):
            if rows:
                await db.executemany(statement, rows)
        await hands.record(db, [entry for entry in journal if isinstance(entry, PlayedHand)])
        await db.commit()
    except Exception:
        await db.rollback()
        raise
    if any(isinstance(value, Member) and value.forgotten for value in newest.values()):
        with suppress(sqlite3.Error):  # The write-ahead log still holds the name.
            await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


def _key(change: Change) -> str:
    parts = change.key if isinstance(change.key, tuple) else (change.key,)
    return "/".join(map(str, parts))


_KEEP = "INSERT INTO live VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data"
_PAYOUT = "INSERT INTO payouts VALUES (?, ?, ?, ?, ?, ?)"
_REVEAL = "INSERT INTO reveals VALUES (?, ?)"
_REMOVE = "DELETE FROM live WHERE kind = ? AND key = ?"
_TRANSFER = """
    INSERT INTO transfers
        (at, unit, source_kind, source_holder, target_kind, target_holder, chips, reason)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)
"""
