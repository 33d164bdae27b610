"""A platform's limit over all of its chats."""

from collections import deque

BURST = 3
"""A whole second's writes at once would hold up the event loop while they were drawn."""


class RateLimit:
    """Hands out evenly spaced times to write, first come first served."""

    def __init__(self, per_second: float) -> None:
        self._reserved: deque[float] = deque(maxlen=BURST)
        self._window = BURST / per_second
        self._looked_at = 0.0

    def free_at(self, now: float) -> float:
        if now < self._looked_at:  # The system clock has been set back.
            self._reserved.clear()
        self._looked_at = now
        return max(now, self._reserved[0] + self._window) if len(self._reserved) == BURST else now

    def reserve(self, now: float) -> float:
        """Return when the caller may write."""
        self._reserved.append(when := self.free_at(now))
        return when

    def note(self, now: float) -> None:
        """Count a write that did not wait."""
        self.free_at(now)
        self._reserved.append(now)
