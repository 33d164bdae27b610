"""A moment in the future, as people type it: "friday 20:00", "8 pm", "in 30 min"."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.commands import arguments
from core.refusal import Refusal

FURTHEST = timedelta(days=60)

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = r"today|tonight|tomorrow|\d{4}-\d\d-\d\d|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_TIME = r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d))? ?(?P<half>[ap]m)?"
_MOMENT = re.compile(rf"(?:(?P<before>{_DAY}) ?)?{_TIME}(?: (?P<after>{_DAY}))?", re.ASCII)


class NotAMoment(Refusal): ...


class MomentOutOfRange(Refusal): ...


def moment(text: str, time_zone: str, now: float) -> float:
    present = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    text = " ".join(re.sub(r"\b(at|on|this|next|time)\b|,", " ", text.lower()).split())
    if text.startswith("in "):
        when = now + arguments.seconds(text.removeprefix("in "), unit="m")
    elif match := _MOMENT.fullmatch(text):
        try:
            when = _next(present, match["before"] or match["after"], _time(match)).timestamp()
        except (ValueError, OverflowError):
            raise NotAMoment from None
    else:
        raise NotAMoment
    if not now < when <= now + FURTHEST.total_seconds():
        raise MomentOutOfRange
    return when


def _time(match: re.Match[str]) -> time:
    hour, half = int(match["hour"]), match["half"]
    if not half and not match["minute"] and hour < 13:
        raise ValueError("this could be the morning or the evening")
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    return time(hour, int(match["minute"] or 0))


def _next(present: datetime, day: str | None, at: time) -> datetime:
    def on(days_ahead: int) -> datetime:
        return datetime.combine(present.date() + timedelta(days_ahead), at, present.tzinfo)

    if day and day[0].isdigit():
        return datetime.combine(date.fromisoformat(day), at, present.tzinfo)
    if day in ("today", "tonight", "tomorrow"):
        return on(day == "tomorrow")
    ahead = (each for each in map(on, range(8)) if each > present)
    return next(each for each in ahead if day is None or _WEEKDAYS[each.weekday()] == day[:3])
