"""A platform's limit over all of its chats."""

BURST = 3
"""A whole second's writes at once would hold up the event loop while they were drawn."""


class RateLimit:
    """Hands out times to write, first come first served: a few at once, and then evenly spaced."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._spent_until = self._looked_at = 0.0

    def free_at(self, now: float) -> float:
        if now < self._looked_at:  # The system clock has been set back.
            self._spent_until = now
        self._looked_at = now
        return max(now, self._spent_until - (BURST - 1) * self._gap)

    def reserve(self, now: float) -> float:
        """Return when the caller may write."""
        when = self.free_at(now)
        self._spent_until = max(self._spent_until, now) + self._gap
        return when

    def note(self, now: float) -> None:
        """Count a write that did not wait. It leaves no debt beyond one burst."""
        self.reserve(now)
        self._spent_until = min(self._spent_until, now + BURST * self._gap)
