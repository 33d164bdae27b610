"""Whatever imported from a release still does."""

from importlib import import_module
from pathlib import Path

import pytest

from core import moved

RELEASE_1 = Path(__file__).with_name("release_1_modules.txt").read_text().splitlines()


@pytest.mark.parametrize("line", RELEASE_1, ids=lambda line: line.split()[0])
def test_a_module_of_release_1_imports_with_the_names_that_it_offered(line):
    path, *offered = line.split()
    module = import_module(path)
    assert [name for name in offered if not hasattr(module, name)] == []


def test_an_old_path_is_the_same_module():
    from core.room import clocks
    from core.room.table_play import turn_clock

    assert clocks is turn_clock
    assert turn_clock.__spec__.name == turn_clock.__name__


def test_every_old_name_leads_somewhere():
    for path, names in moved.NAMES.items():
        assert all(getattr(import_module(path), name) for name in names)
        assert not hasattr(import_module(path), "never_there")
