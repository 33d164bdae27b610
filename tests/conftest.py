import pytest
from hypothesis import settings

from tests.decks import Rig

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def rig(monkeypatch):
    return Rig(monkeypatch)
