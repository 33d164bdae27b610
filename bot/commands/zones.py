"""Asking where a club is, the first time that it names an hour."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.commands.context import Context
from bot.commands.questions import Choice, Unclear
from bot.commands.start_times import ZoneUnknown
from bot.locales import Words
from bot.screens.plans import local_time
from bot.time_zones import USUAL_ZONES, city, zone_called


def split(typed: str) -> tuple[str, str | None]:
    """Part "friday 20:00 zone Warsaw" into the rest and the zone."""
    found = re.fullmatch(r"(?i)(.*?),? ?\b(?:time[ -]?)?zone[ :=]+([^,]+)(.*)", typed)
    return (found[1] + found[3], zone_called(found[2].strip())) if found else (typed, None)


@contextmanager
def asked_for(ctx: Context, typed: str, target: int | None) -> Iterator[None]:
    """Ask by showing the time in each of the usual zones."""

    def label(zone: str, words: Words) -> str:
        return f"{local_time(words, ctx.dealer.clock.now(), zone, 'HH:mm')} {city(zone)}"

    try:
        yield
    except ZoneUnknown:
        choices = [
            Choice(partial(label, z), target, None, f"{typed} zone {z}") for z in USUAL_ZONES
        ]
        raise Unclear("which-zone", choices) from None
