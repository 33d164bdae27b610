import pytest
from hypothesis import settings

from tests.decks import Rig
from tests.house import House

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def rig(monkeypatch):
    return Rig(monkeypatch)


@pytest.fixture
async def house(tmp_path):
    async with House(tmp_path / "house.db") as house:
        yield house
