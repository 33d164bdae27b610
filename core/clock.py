"""Time, passed in so that tests and simulations can own it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Return the seconds since the Unix epoch."""

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        """Run `callback` on the event loop at `when`, or soon if that has passed."""


class SystemClock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        return _SystemAlarm(when, callback)


class _SystemAlarm:
    """The event loop's own clock stands still while a laptop sleeps, so a long wait is in steps."""

    STEP = 30

    def __init__(self, when: float, callback: Callable[[], object]) -> None:
        self._when, self._callback = when, callback
        self._wait()

    def _wait(self) -> None:
        left = self._when - time.time()
        then = self._wait if left > self.STEP else self._callback
        self._handle = asyncio.get_running_loop().call_later(min(left, self.STEP), then)

    def cancel(self) -> None:
        self._handle.cancel()
