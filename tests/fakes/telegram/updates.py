"""The queue behind getUpdates: offsets, long polling, expiry, and one poller at a time."""

import asyncio
import time

from tests.fakes.telegram.errors import conflict

TAP_LIFETIME = 150
LIFETIME = 24 * 3600
QUICK_REPEAT = 0.5


class Updates:
    def __init__(self, clock, changes):
        self._clock = clock
        self._changes = changes
        self._expiries = {}
        self._poll = None
        self.pending = []
        self.next_id = 500
        self.allowed = None
        """The kinds that the bot last subscribed to, or None for all."""
        self.webhook = None
        self.clips_repeats = False
        """Whether a quickly repeated offset gets one update only, as on the real server."""
        self._last_offset, self._last_asked = None, 0

    @property
    def is_awaited(self):
        """Whether the bot has handled everything, and is waiting for more."""
        return self._poll is not None and not self._poll.done()

    def push(self, kind, body):
        """Queue an update if the bot has subscribed to its kind, and return it either way."""
        update = {"update_id": self.next_id, kind: body}
        self.next_id += 1
        if not self.allowed or kind in self.allowed:
            lifetime = TAP_LIFETIME if kind == "callback_query" else LIFETIME
            self._expiries[update["update_id"]] = self._clock.now() + lifetime
            self.pending.append(update)
            self._end_poll(interrupted=False)
        return update

    def interrupt(self):
        """End the waiting poll with a 409, as a second poller does."""
        self._end_poll(interrupted=True)

    def time_out(self):
        """End the waiting poll with no news, as a quiet spell does."""
        self._end_poll(interrupted=False)

    async def fetch(self, offset, limit, wait):
        if self.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        repeated = (
            offset == self._last_offset and time.monotonic() < self._last_asked + QUICK_REPEAT
        )
        self._last_offset, self._last_asked = offset, time.monotonic()
        if repeated and self.clips_repeats:
            limit = 1
        self._drop_before(offset)
        self._changes.announce()
        self.interrupt()
        if wait and not self.pending:
            await self._long_poll(wait)
            self._drop_before(offset)
        return self.pending[:limit]

    def _drop_before(self, offset):
        self.pending = [
            update
            for update in self.pending
            if offset <= update["update_id"]
            and self._clock.now() < self._expiries[update["update_id"]]
        ]

    async def _long_poll(self, seconds):
        loop = asyncio.get_running_loop()
        poll = self._poll = loop.create_future()
        # In real time whatever the clock, since the client's own time-out is real.
        timer = loop.call_later(seconds, self.time_out)
        try:
            interrupted = await poll
        finally:
            timer.cancel()
        if interrupted:
            raise conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )

    def _end_poll(self, *, interrupted):
        if self.is_awaited:
            self._poll.set_result(interrupted)
