"""Whichever stored value is damaged, the bot starts, the books balance, and people play on."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from core.room.state.records import Purse
from core.store.audit import audit
from tests.e2e.conftest import night_on
from tests.e2e.telegram_stage import TelegramStage
from tests.e2e.test_released import RELEASED, friends


def damaged_copy(folder, where):
    path = shutil.copy(RELEASED / "format-1.sqlite", folder / "night.db")
    with closing(sqlite3.connect(path)) as db, db:
        assert db.execute(f"UPDATE live SET data = '{{}}' WHERE {where}").rowcount


@pytest.mark.parametrize(
    "kind", ["Club", "Player", "Member", "Chat", "Place", "LastId", "Table", "Tournament", "Posted"]
)
async def test_the_night_goes_on_without_every_value_of_one_kind(kind, tmp_path):
    damaged_copy(tmp_path, f"kind = '{kind}'")
    async with night_on(TelegramStage, tmp_path) as night:
        for group, people in await friends(night):
            for text in ("/table", "/history", "/history 1", "/top", "/stats", "/season", "/stud"):
                await night.type(people[0], text, group)
            for person in people:
                await night.type(person, "/join", group)
            await night.type(people[0], "/deal", group)
        await night.wait(120)
        if kind != "Place":  # Nobody can be recognised without their account.
            room = night.app.dealer.room
            assert sum(room.chips(Purse.bank(club.id)) for club in room.clubs) == -5 * 2_000
    assert (await audit(night.database)).problems == []


async def test_only_the_chat_whose_game_is_lost_hears_of_it(tmp_path):
    damaged_copy(tmp_path, "kind = 'Tournament'")
    async with night_on(TelegramStage, tmp_path) as night:
        room = night.app.dealer.room
        told = {room.places[notice.place].chat for notice in room.notices} - {None}
        [table] = room.tables
        assert len(told) == 1
        assert room.places[table.places[0]].chat not in told
