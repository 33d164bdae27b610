from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.commands.settings.plan import plan_menu
from core.refusal import Refusal
from core.room.state.plan import Pace, Plan


def at(day, hour, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=ZoneInfo("Europe/Warsaw")).timestamp()


MENU = plan_menu("Europe/Warsaw", now=at(13, 12))  # A Wednesday.


@pytest.mark.parametrize(
    ("typed", "plan"),
    [
        (
            "every Friday 20:00, buy-in 200, about 90 minutes",
            Plan(weekly=True, starts_at=at(15, 20), buy_in=200, duration=5400),
        ),
        ("freeroll turbo 8 players", Plan(buy_in=0, pace=Pace.TURBO, players=8)),
        ("buyin 1k stack 10 000 pace deep", Plan(buy_in=1000, stack=10_000, pace=Pace.DEEP)),
        ("250", Plan(buy_in=250)),
        ("8pm weekly", Plan(starts_at=at(13, 20), weekly=True)),
        ("start tomorrow at 7:30 pm", Plan(starts_at=at(14, 19, 30))),
        ("on wednesday 11:00", Plan(starts_at=at(20, 11))),
        ("in 30 min", Plan(starts_at=at(13, 12, 30))),
        ("2027-01-29 19.00", Plan(starts_at=at(29, 19))),
        ("levels 4 hands, breaks none", Plan(level_hands=4, break_every=None)),
        ("late 2 levels, re-entry", Plan(late_levels=2, re_entry=True)),
        ("prizes 60% 30% 10%", Plan(split=(60, 30, 10))),
    ],
)
def test_a_plan_in_one_line(typed, plan):
    assert replace(MENU.change_all(Plan(), typed), hour="") == plan


@pytest.mark.parametrize(
    "typed", ["friday 8", "today 9:00", "25:00", "prizes 50/30", "players 65", "stack 10", "soon"]
)
def test_what_is_unclear_or_impossible_is_refused(typed):
    with pytest.raises(Refusal):
        MENU.change_all(Plan(), typed)


def test_every_button_is_understood():
    for field in MENU.fields:
        for choice in field.choices(Plan()):
            assert MENU.change_all(Plan(), f"{field.name} {choice}") == field.change(Plan(), choice)
