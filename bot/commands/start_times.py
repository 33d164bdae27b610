"""A moment in the future, as people type it: "friday 20:00", "22 jan 8 pm", "jutro o 20"."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.commands import arguments
from bot.commands.vocabulary import bare, pattern, spellings
from bot.locales import LANGUAGES
from core.refusal import Refusal

FURTHEST = timedelta(days=60)
_TIME = r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d))? ?(?P<half>[ap]m)?"
_DATE = r"(?:[a-z]+ )?(?:\d\d?\w{0,2} ?[a-z]{3,}|[a-z]+ \d\d?\w{0,2})"
_DAY = rf"\d{{4}}-\d\d-\d\d|\d\d?\.\d\d?\.?(?= )|{_DATE}|[a-z]+"
_FORMS = (
    re.compile(rf"(?P<day>){_TIME}", re.ASCII),
    re.compile(rf"(?P<day>[a-z]+) ?{_TIME}", re.ASCII),
    re.compile(rf"(?P<day>{_DAY}) {_TIME}", re.ASCII),
    re.compile(rf"{_TIME} (?P<day>{_DAY})", re.ASCII),
)
_NEAR = ("typed-today", "typed-tonight", "typed-tomorrow")


class NotAMoment(Refusal): ...


class MomentOutOfRange(Refusal): ...


class ZoneUnknown(Exception):
    """An hour was named, and nobody has said on whose clocks."""


def start_time(text: str, time_zone: str | None, now: float) -> datetime:
    """The hour is the one that was typed, even if summer time skips it on that day."""
    present, text = datetime.fromtimestamp(now, ZoneInfo(time_zone or "UTC")), bare(text)
    if wait := re.fullmatch(rf"{pattern('typed-in')} (\d.*)", text.strip()):
        if (seconds := arguments.seconds(wait[1], unit="m")) > FURTHEST.total_seconds():
            raise MomentOutOfRange
        when = datetime.fromtimestamp(now + seconds, present.tzinfo)
    else:
        when = _named(text, present)
        if time_zone is None:
            raise ZoneUnknown
    near = abs(when.year - present.year) <= 1
    if not (near and 0 < when.timestamp() - now <= FURTHEST.total_seconds()):
        raise MomentOutOfRange
    return when


def looks_like_one(text: str) -> bool:
    """Whether a phrase is meant for a moment. A plain number is not."""
    words = re.findall("[a-z]+", text)
    timed = re.search(r"\d(?::\d\d| ?[ap]m\b|h\d\d$)|^\d\d?\.\d\d$|\d{4}-", text)
    led = re.match(rf"(?:{pattern('typed-in')}|{pattern('typed-at')}) \d", text)
    return bool(timed or led) or any(
        word in _weekdays() or word in _months() or any(word in spellings(m) for m in _NEAR)
        for word in words
    )


def _named(text: str, present: datetime) -> datetime:
    not_today = bool(re.search(pattern("typed-next"), text))
    noise = f"{pattern('typed-at')}|{pattern('typed-next')}|{pattern('typed-in')}|,"
    text = " ".join(re.sub(noise, " ", text).split())
    for match in filter(None, (form.fullmatch(text) for form in _FORMS)):
        with suppress(ValueError, KeyError):
            return _next(present, match["day"], _time(match), not_today)
    raise NotAMoment


def _time(match: re.Match[str]) -> time:
    hour, half = int(match["hour"]), match["half"]
    if not half and match["day"] in spellings("typed-tonight") and hour <= 12:
        half = "pm" if 4 < hour < 12 else "am"
    if not half and not match["minute"] and hour < 13:
        raise ValueError("this could be the morning or the evening")
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    return time(hour, int(match["minute"] or 0))


def _next(present: datetime, day: str, at: time, not_today: bool) -> datetime:
    def on(days_ahead: int) -> datetime:
        return datetime.combine(present.date() + timedelta(days_ahead), at, present.tzinfo)

    if re.search(r"\d", day):
        return datetime.combine(_date(day, present.date()), at, present.tzinfo)
    today, tonight, tomorrow = (day in spellings(each) for each in _NEAR)
    if today or tonight or tomorrow:
        return on(tomorrow or (tonight and at.hour < 5 and on(0) < present))
    ahead = (each for each in map(on, range(not_today and bool(day), 8)) if each > present)
    return next(each for each in ahead if not day or each.weekday() == _weekdays()[day])


def _date(day: str, today: date) -> date:
    if "-" in day:
        return date.fromisoformat(day)
    number, *month = map(int, re.findall(r"\d+", day))
    if not month:
        *weekday, name = re.findall(r"[a-z]{3,}", day) or [""]
        month = [_months()[name]]
    found = date(today.year + ((month[0], number) < (today.month, today.day)), month[0], number)
    if "." not in day and any(_weekdays()[each] != found.weekday() for each in weekday):
        raise ValueError("that date is on another day of the week")
    return found


@cache
def _weekdays() -> dict[str, int]:
    names = {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
    for language in LANGUAGES:
        for day, name in get_day_names("abbreviated", locale=language).items():
            names[bare(name).rstrip(".")] = day
        for day, name in get_day_names("wide", locale=language).items():
            # "Fridays", "w środę", "vinerea"
            stem = bare(name)[:-1]
            names |= {stem + end: day for end in (bare(name)[-1], "ys", "e", "ea", "a", "ki")}
    return names


@cache
def _months() -> dict[str, int]:
    return {"sept": 9} | {
        bare(name).rstrip("."): month
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, language).items()
    }
