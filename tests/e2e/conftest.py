import logging
from contextlib import asynccontextmanager

import pytest

from tests.e2e.discord_stage import DiscordStage
from tests.e2e.night import Night
from tests.e2e.telegram_stage import TelegramStage
from tests.fakes.clock import FakeClock


@pytest.fixture(autouse=True)
def quick_to_draw(blank_tables):
    """Few stories look at a table's pixels."""


@pytest.fixture(autouse=True)
def nothing_breaks_unseen(caplog):
    yield
    broken = [
        record
        for record in caplog.get_records("call")
        if record.exc_info or record.levelno >= logging.ERROR
    ]
    assert not broken, caplog.text


@asynccontextmanager
async def night_on(kind, folder):
    clock = FakeClock()
    async with kind(clock) as stage, Night(folder / "night.db", clock, stage) as night:
        yield night


@pytest.fixture(params=[DiscordStage, TelegramStage], ids=lambda kind: kind.name)
async def night(request, tmp_path):
    async with night_on(request.param, tmp_path) as night:
        yield night


@pytest.fixture
async def telegram(tmp_path):
    async with night_on(TelegramStage, tmp_path) as night:
        yield night


@pytest.fixture
async def discord(tmp_path):
    async with night_on(DiscordStage, tmp_path) as night:
        yield night
