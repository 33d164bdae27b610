"""Every kind of value that a released format stored must still be read, and read whole.

After adding a kind or a format, run this file with KEEP_FORMAT=1 and commit the sample it writes.
"""

import json
import os
from pathlib import Path
from random import Random

import pytest

from core.room.state.room import Room
from core.store import files, live, schema
from core.store.codec import dumps
from core.store.news_tags import TAGS
from tests.core.store import kinds

SAMPLES = Path(__file__).parents[2] / "e2e" / "released" / "kinds"
NEWEST = SAMPLES / f"kinds-{len(schema.migrations())}.sqlite"

every_sample = pytest.mark.parametrize(
    "file", sorted(SAMPLES.glob("*.sqlite")), ids=lambda file: file.stem
)


async def opened(file):
    """Return a migrated sample's JSON and its values, both by kind and key, and what is damaged."""
    async with files.reading_as_migrated(file) as db:
        rows = await db.execute_fetchall("SELECT kind, key, data FROM live")
        changes, damaged = await live.read(db, Room(Random()))
    stored = {(kind, key): json.loads(data) for kind, key, data in rows}
    values = {(change.shelf, live.key_text(change.key)): change.new for change in changes}
    return stored, values, damaged


def leaves(data, path=()):
    """Hands are left out: each is stamped with today's rules, and has tests of its own."""
    if not (data and isinstance(data, dict | list)):
        yield path, data
    elif path[-2:] != ("deal", "hand"):
        for name, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(part, (*path, name))


async def lost_from(file):
    """Return each stored field that would be missing or changed if its value were saved again."""
    stored, values, _ = await opened(file)
    lost = []
    for row, data in stored.items():
        again = list(leaves(json.loads(dumps(values.get(row))), row))
        lost += [leaf for leaf in leaves(data, row) if leaf not in again]
    return lost


@every_sample
async def test_no_row_is_damaged(file):
    _, _, damaged = await opened(file)
    assert list(map(str, damaged)) == []


@every_sample
async def test_every_field_keeps_its_value(file):
    assert await lost_from(file) == []


@every_sample
async def test_a_result_on_a_table_or_in_the_outbox_keeps_its_outcome(file):
    _, values, _ = await opened(file)
    tables = [value for (kind, _), value in values.items() if kind == "Table"]
    news = [value.news for (kind, _), value in values.items() if kind == "Notice"]
    [last_look] = [each for each in news if TAGS[type(each)] == "LastLook"]
    assert all(table.deal.hand.outcome.showdown for table in (*tables, last_look.table))


async def test_the_newest_sample_holds_every_shelf_and_every_tag():
    if os.environ.get("KEEP_FORMAT"):
        # Writing over a sample that no longer reads would hide the very fault it is kept for.
        assert not NEWEST.exists() or await lost_from(NEWEST) == []
        await kinds.keep(NEWEST)
    stored, _, _ = await opened(NEWEST)
    shelves = {shelf.name for shelf in kinds.stored_shelves(Room(Random()))}
    assert {kind for kind, _ in stored} == shelves
    tags = {data["news"]["_type"] for (kind, _), data in stored.items() if kind == "Notice"}
    assert tags == set(TAGS.values())
