"""Weekly games."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo


def next_week(starts_at: float, hour: str, time_zone: str, now: float) -> datetime:
    """Return the next start that is still to come, at the same hour on the club's own clocks."""
    start = datetime.fromtimestamp(starts_at, ZoneInfo(time_zone))
    # On the night that summer time begins, 02:30 is played at 03:30.
    asked = datetime.combine(start, time.fromisoformat(hour or f"{start:%H:%M}"), start.tzinfo)
    start = asked if asked.timestamp() == starts_at else start
    while (start := start + timedelta(weeks=1)).timestamp() <= now:
        pass
    return start
