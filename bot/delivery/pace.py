"""A platform's limit over all of its chats."""

from collections import deque

BURST = 3
"""A whole second's writes at once would hold up the event loop while they were drawn."""


class Pace:
    """Hands out evenly spaced turns to write, first come first served."""

    def __init__(self, per_second: float) -> None:
        self._turns: deque[float] = deque(maxlen=BURST)
        self._window = BURST / per_second
        self._looked_at = 0.0

    def reserve(self, now: float) -> float:
        """Return the time of the caller's turn."""
        if now < self._looked_at:  # The system clock has been set back.
            self._turns.clear()
        self._looked_at = now
        turn = max(now, self._turns[0] + self._window) if len(self._turns) == BURST else now
        self._turns.append(turn)
        return turn
