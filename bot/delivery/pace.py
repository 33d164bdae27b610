"""A platform's limit over all of its chats."""

from collections import deque


class Pace:
    """Hands out turns to write, first come first served, at most `per_second` in any second."""

    def __init__(self, per_second: float) -> None:
        self._turns: deque[float] = deque(maxlen=int(per_second))

    def reserve(self, now: float) -> float:
        """Return the time of the caller's turn."""
        full = len(self._turns) == self._turns.maxlen
        turn = max(now, self._turns[0] + 1) if full else now
        self._turns.append(turn)
        return turn
