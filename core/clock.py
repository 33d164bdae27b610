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
        return asyncio.get_running_loop().call_later(when - self.now(), callback)
