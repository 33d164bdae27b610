from dataclasses import FrozenInstanceError, replace

import pytest

from core.room.state.copies import changed
from core.room.state.dealt_hand import DealtHand
from core.room.state.table import Seat, Table
from core.room.state.turn import Timer


def test_a_changed_copy_is_what_replace_makes_and_leaves_the_original_alone():
    timer = Timer(borrowed=5)
    copy = changed(timer, shown_at=1.0, called=True)
    assert copy == replace(timer, shown_at=1.0, called=True)
    assert timer == Timer(borrowed=5)
    with pytest.raises(FrozenInstanceError):
        copy.called = False


def test_a_misspelt_field_is_an_error():
    with pytest.raises(KeyError):
        changed(Timer(), shwon_at=1.0)


@pytest.mark.parametrize("kind", [Table, Seat, DealtHand, Timer])
def test_copying_skips_no_check(kind):
    assert not hasattr(kind, "__post_init__")
