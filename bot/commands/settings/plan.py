"""What a host can set about a tournament."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.commands import arguments
from bot.commands.settings.field import Field, Menu, one_of, switch
from bot.commands.start_times import start_time
from bot.screens import plans
from core.refusal import Refusal
from core.room.state.games import GAMES
from core.room.state.plan import MOST_PLAYERS, SMALLEST_STACK, Pace, Plan

_NONE = ("none", "off", "no", "0")
_SHORTHAND = {
    r"(?<!game )(?<!stud )((?:stud )?(?:razz|hi(?:gh)?[ /-]?low?|mixed)|stud)\b": r"game \1",
    r"free(roll)?\b": "buy-in 0",
    r"^(?=[\d.,]+ ?(min|h\b|hour|hr))": "pace ",
    r"^(?=\d+ ?%)": "prizes ",
    r"(?<!pace )(turbo|normal|deep)": r"pace \1",
    r"(?<!pace )about(?= \d)": "pace",
    r"every week": "weekly",
    r"every(?= (mon|tue|wed|thu|fri|sat|sun))": "weekly on start",
    r"(\d+) players": r"players \1",
    r"late reg(istration)?": "late",
    r"late(?= *($|,))": "late 3",
    r"(?<!start )(?<!on )(?<!this )(?<!next )((?:on |this |next )?(?:mon|tue|wed|thu|fri|sat|sun|"
    r"today|tonight|tomorrow)[a-z]*)(?= (?:at )?\d)": r"start \1",
    r"^(?=in \d|at \d|\d\d?(?:[:.]\d\d| ?[ap]m)|\d{4}-)": "start ",
    r"^(?=\$?\d)": "buy-in ",
    r"weekly(?! (on|off|yes|no))": "weekly on",
    r"re-?entry(?! (on|off|yes|no))": "re-entry on",
}


@dataclass
class OutOfRange(Refusal):
    least: int
    most: int


@dataclass
class DurationOutOfRange(Refusal):
    shortest_seconds: int
    longest_seconds: int


class NotASplit(Refusal): ...


def _count(typed: str, least: int, most: int) -> int:
    number = (
        0
        if typed.lower() in _NONE
        else arguments.chips(re.sub(r"(?i) ?(levels?|hands?)$", "", typed))
    )
    if not least <= number <= most:
        raise OutOfRange(least, most)
    return number


def _minutes(typed: str, shortest: int, longest: int) -> int:
    seconds = arguments.seconds(typed.lower().removeprefix("about").removeprefix("every"), unit="m")
    if not shortest * 60 <= seconds <= longest * 60:
        raise DurationOutOfRange(shortest * 60, longest * 60)
    return seconds


def _pace(plan: Plan, typed: str) -> Plan:
    if re.search(r"\d", typed):
        return replace(plan, duration=_minutes(typed, 15, 12 * 60))
    return replace(plan, pace=Pace(one_of(typed, *Pace)), duration=None)


def _levels(plan: Plan, typed: str) -> Plan:
    plan = replace(plan, level_hands=None, level_seconds=None)
    if "hand" in typed.lower():
        return replace(plan, level_hands=_count(typed, 1, 100))
    return (
        plan if typed.lower() == "auto" else replace(plan, level_seconds=_minutes(typed, 2, 1440))
    )


def _breaks(plan: Plan, typed: str) -> Plan:
    return replace(plan, break_every=None if typed.lower() in _NONE else _minutes(typed, 15, 240))


def _prizes(plan: Plan, typed: str) -> Plan:
    if typed.lower() == "auto":
        return replace(plan, split=())
    shares = re.split(r"[ ,/%-]+", typed.strip(" %"))
    if not all(re.fullmatch(r"[1-9][0-9]{0,2}", share) for share in shares):
        raise NotASplit
    split = tuple(map(int, shares))
    if sum(split) != 100 or len(split) > 16 or split != tuple(sorted(split, reverse=True)):
        raise NotASplit
    return replace(plan, split=split)


def plan_menu(time_zone: str, now: float) -> Menu[Plan]:
    def start(plan: Plan, typed: str) -> Plan:
        if typed.lower() in ("host", "full", "when full"):
            players = min(plan.players, 8) if "full" in typed.lower() else MOST_PLAYERS
            return replace(plan, starts_at=None, weekly=False, players=players)
        when = start_time(typed, time_zone, now)
        return replace(plan, starts_at=when.timestamp(), hour=f"{when:%H:%M}")

    def field(name: str, change: Callable[[Plan, str], Plan], *choices: str) -> Field[Plan]:
        show = plans.describer(name, time_zone)
        return Field(name, show, lambda _: choices, change, about=f"plan-{name}-about")

    fields = (
        field("game", lambda p, t: replace(p, game=arguments.game(t)), *GAMES),
        field(
            "buy-in",
            lambda p, t: replace(p, buy_in=_count(t, 0, 10**7)),
            "100",
            "0",
            "50",
            "250",
            "500",
        ),
        field(
            "stack",
            lambda p, t: replace(p, stack=_count(t, SMALLEST_STACK, 10**7)),
            "5000",
            "2000",
            "10000",
        ),
        field("pace", _pace, *Pace, "60 min", "90 min", "120 min"),
        field("start", start, "friday 20:00", "20:00", "in 15 min", "host"),
        field(
            "players",
            lambda p, t: replace(p, players=_count(t, 2, MOST_PLAYERS)),
            "8",
            "4",
            "6",
            "16",
            "24",
            "64",
        ),
        switch("weekly", "weekly"),
        field("levels", _levels, "10 min", "5 min", "15 min", "3 hands", "6 hands", "auto"),
        field("breaks", _breaks, "60 min", "30 min", "none"),
        field("late", lambda p, t: replace(p, late_levels=_count(t, 0, 10)), "2", "4", "none"),
        switch("re-entry", "re_entry"),
        field("prizes", _prizes, "50/30/20", "70/30", "100", "auto"),
    )
    return Menu("tournament", fields, _SHORTHAND)
