"""The room's alarms, which also notice when the process has slept or its clock has been set."""

from collections.abc import Callable

from core.clock import Alarm, Clock

LATE = 3
"""An alarm that rings this many seconds late was not kept waiting by ordinary work."""
BEAT = 1
WATCHED = 120
"""Within this long of any alarm, time is checked at every beat."""


class Alarms:
    """One alarm for each id. `on_jump` is called first whenever time has not simply run on."""

    def __init__(
        self, clock: Clock, on_ring: Callable[[int], None], on_jump: Callable[[], None]
    ) -> None:
        self._clock = clock
        self._on_ring = on_ring
        self._on_jump = on_jump
        self._set: dict[int, tuple[float, Alarm]] = {}
        self._beat: tuple[float, Alarm] | None = None
        self._looked_at = clock.now()

    def set(self, timed: int, when: float | None) -> None:
        if timed in self._set:
            if self._set[timed][0] == when:
                return
            self._set.pop(timed)[1].cancel()
        if when is not None:
            now = self._clock.now()
            self._set[timed] = when, self._clock.call_at(when, lambda: self._ring(timed, now))
            if when < now + WATCHED and self._beat is None:
                self._start_beat()

    def look(self, expected: float | None = None) -> None:
        """Check the time against the last look, and against when this one was `expected`."""
        now, before = self._clock.now(), self._looked_at
        self._looked_at = now
        due = [when for when in (expected, self._beat and self._beat[0]) if when is not None]
        # A sleep that an earlier look has noticed is no news to the other alarms that it delayed.
        if now < before - BEAT or (due and now > max(min(due), before) + LATE):
            self._start_beat()
            self._on_jump()

    def cancel(self) -> None:
        for _, alarm in (*self._set.values(), *filter(None, [self._beat])):
            alarm.cancel()

    def _ring(self, timed: int, set_at: float) -> None:
        when, _ = self._set.pop(timed)
        self.look(max(when, set_at))
        self._on_ring(timed)

    def _start_beat(self) -> None:
        if self._beat:
            self._beat[1].cancel()
        when = self._clock.now() + BEAT
        self._beat = when, self._clock.call_at(when, self._on_beat)

    def _on_beat(self) -> None:
        self.look()
        soon = self._clock.now() + WATCHED
        if any(when < soon for when, _ in self._set.values()):
            self._start_beat()
        elif self._beat:
            self._beat[1].cancel()
            self._beat = None
