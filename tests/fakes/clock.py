"""A clock that moves only when told to."""

import asyncio
import heapq
import itertools
from dataclasses import dataclass, field


@dataclass(order=True)
class FakeAlarm:
    when: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self, now=1_800_000_000.0):
        self._now = now
        self._alarms = []
        self._order = itertools.count()

    def now(self):
        return self._now

    def call_at(self, when, callback):
        alarm = FakeAlarm(when, next(self._order), callback)
        heapq.heappush(self._alarms, alarm)
        return alarm

    def skip(self, seconds):
        """Let time pass with no alarm ringing, as it does for a process that is down."""
        self._now += seconds

    async def advance(self, seconds, settle=lambda: asyncio.sleep(0)):
        """Ring each alarm at its own time, and let its work finish before the next."""
        end = self._now + seconds
        await settle()
        while self._alarms and self._alarms[0].when <= end:
            alarm = heapq.heappop(self._alarms)
            if alarm.callback:
                self._now = max(self._now, alarm.when)
                alarm.callback()
                await settle()
        self._now = max(self._now, end)
