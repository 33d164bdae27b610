"""Going on without the rows of `live` that are damaged."""

import logging
import re
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

import aiosqlite

from core.room.repair import mending
from core.room.state.ids import GameId, PlayerId
from core.room.state.room import LastId, Room
from core.store import live
from core.store.live import Damaged

log = logging.getLogger(__name__)

DISPOSABLE = {"Receipt", "Notice", "Posted", "Guesses", "Invite", "Parked"}
KEYS = {
    **dict.fromkeys(("Club", "Player", "Chat", "Place", "Table", "Tournament"), ("id",)),
    "Member": ("club", "player"),
}
"""The kinds that something else depends on, and the fields that their keys are made of."""
ID_GAP = 1_000_000
"""Left after the highest id on record: a later one may be gone from here, and still on a button."""

_ID = re.compile(r"[1-9][0-9]{0,14}")


async def mend(db: aiosqlite.Connection, room: Room, damaged: Sequence[Damaged]) -> None:
    """Make good, in the room and its journal, the loss of some rows. Nothing is written."""
    if not room.last_id.get(""):
        room.last_id.put(LastId(await _highest_id(db, room, damaged) + ID_GAP))
    remains = dict(_remains(room, damaged))
    mending.restore_people(room, remains)
    for game, club in mending.lost_games(room, remains).items():
        mending.wind_up(room, game, club, await _owed(db, game))


async def set_aside(db: aiosqlite.Connection, damaged: Sequence[Damaged], now: float) -> None:
    """Take rows out of `live`, as part of the caller's transaction."""
    kept = [(now, row.kind, row.key, row.data) for row in damaged if row.kind not in DISPOSABLE]
    await db.executemany("INSERT INTO set_aside VALUES (?, ?, ?, ?)", kept)
    await db.executemany("DELETE FROM live WHERE rowid = ?", [(row.row,) for row in damaged])


def report(damaged: Sequence[Damaged]) -> None:
    for row in damaged:
        fate = "dropped" if row.kind in DISPOSABLE else "moved to the set_aside table"
        log.warning("The stored %s could not be read (%s), and has been %s", row, row.cause, fate)


async def count_set_aside(db: aiosqlite.Connection) -> int:
    [(rows,)] = await db.execute_fetchall("SELECT count(*) FROM set_aside")
    return int(rows)


async def erase_names(db: aiosqlite.Connection) -> None:
    """There is no telling whose name a damaged row holds, so all go that could hold one."""
    await db.execute("DELETE FROM set_aside WHERE kind NOT IN ('Table', 'Tournament', 'Season')")


def _remains(
    room: Room, damaged: Sequence[Damaged]
) -> Iterator[tuple[tuple[str, Hashable], dict[str, Any]]]:
    for row in damaged:
        names, parts = KEYS.get(row.kind, ()), row.key.split("/")
        if len(parts) == len(names) and all(map(_ID.fullmatch, parts)):
            ids = tuple(map(int, parts))
            known = live.remains(room.shelves[row.kind].kind, row.data)
            own = all(known.pop(name, id_) == id_ for name, id_ in zip(names, ids, strict=True))
            yield (row.kind, ids if ids[1:] else ids[0]), known if own else {}


async def _highest_id(db: aiosqlite.Connection, room: Room, damaged: Sequence[Damaged]) -> int:
    [(recorded,)] = await db.execute_fetchall(_HIGHEST)
    shelved = (getattr(value, "id", 0) for shelf in room.shelves.values() for value in shelf)
    lost = (int(row.key) for row in damaged if row.kind in KEYS and _ID.fullmatch(row.key))
    return int(max(recorded or 0, *shelved, *lost, 0))


async def _owed(db: aiosqlite.Connection, game: GameId) -> dict[PlayerId, int]:
    """Return what each player brought to a game and has not taken away, plus what they won."""
    rows = await db.execute_fetchall(_OWED, {"game": game})
    return {PlayerId(player): int(chips) for player, chips in rows}


_HIGHEST = "SELECT max(max(unit, holder)) FROM balances"
_OWED = """
    SELECT player, sum(chips) FROM (
        SELECT source_holder AS player, chips FROM transfers
        WHERE target_holder = :game AND source_kind = 'bankroll'
        UNION ALL
        SELECT target_holder, -chips FROM transfers
        WHERE source_holder = :game AND target_kind = 'bankroll'
        UNION ALL
        SELECT player, net FROM results JOIN hands ON hands.id = hand WHERE table_id = :game
    ) GROUP BY player HAVING sum(chips) > 0
"""
