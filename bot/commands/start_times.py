"""A moment in the future, as people type it: "friday 20:00", "8 pm", "in 30 min"."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.commands import arguments
from core.refusal import Refusal

FURTHEST = timedelta(days=60)

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?"
_DAY = rf"today|tonight|tomorrow|\d{{4}}-\d\d-\d\d|{_WEEKDAY}"
_TIME = r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d))? ?(?P<half>[ap]m)?"
_MOMENT = re.compile(rf"(?:(?P<before>{_DAY}) ?)?{_TIME}(?: (?P<after>{_DAY}))?", re.ASCII)


class NotAMoment(Refusal): ...


class MomentOutOfRange(Refusal): ...


def start_time(text: str, time_zone: str, now: float) -> datetime:
    """The hour is the one that was typed, even if summer time skips it on that day."""
    present = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    not_today = "next" in text.lower().split()
    text = " ".join(re.sub(r"\b(at|on|this|next|time)\b|,", " ", text.lower()).split())
    if text.startswith("in "):
        wait = arguments.seconds(text.removeprefix("in "), unit="m")
        if wait > FURTHEST.total_seconds():
            raise MomentOutOfRange
        when = datetime.fromtimestamp(now + wait, present.tzinfo)
    elif (match := _MOMENT.fullmatch(text)) and not (match["before"] and match["after"]):
        try:
            when = _next(present, match["before"] or match["after"], _time(match), not_today)
        except ValueError:
            raise NotAMoment from None
    else:
        raise NotAMoment
    if (
        abs(when.year - present.year) > 1
        or not 0 < when.timestamp() - now <= FURTHEST.total_seconds()
    ):
        raise MomentOutOfRange
    return when


def _time(match: re.Match[str]) -> time:
    hour, half = int(match["hour"]), match["half"]
    if not half and "tonight" in match[0] and hour <= 12:
        half = "pm" if 4 < hour < 12 else "am"
    if not half and not match["minute"] and hour < 13:
        raise ValueError("this could be the morning or the evening")
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    return time(hour, int(match["minute"] or 0))


def _next(present: datetime, day: str | None, at: time, not_today: bool) -> datetime:
    def on(days_ahead: int) -> datetime:
        return datetime.combine(present.date() + timedelta(days_ahead), at, present.tzinfo)

    if day and day[0].isdigit():
        return datetime.combine(date.fromisoformat(day), at, present.tzinfo)
    if day in ("today", "tonight", "tomorrow"):
        small_hours = day == "tonight" and at.hour < 5 and on(0) < present
        return on(day == "tomorrow" or small_hours)
    ahead = (each for each in map(on, range(not_today and day is not None, 8)) if each > present)
    return next(each for each in ahead if day is None or _WEEKDAYS[each.weekday()] == day[:3])
