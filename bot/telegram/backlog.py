"""The updates under way, and how far Telegram may be told that they have been received.

An update is confirmed once it has been handled or else parked on disk, so a crash loses none.
The exception is a remark, which may be mere chat: an overdue one is confirmed, and kept in memory.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass

from telegram import Bot, Chat, Message

from bot.platform import Desk
from bot.telegram import NAME, incoming, parking
from bot.telegram.client import Json
from bot.telegram.dispatch import Dispatcher
from bot.telegram.jobs import Job, Kind, jobs_of
from bot.telegram.traffic import Traffic

log = logging.getLogger(__name__)

BRIEFLY = 0.05
"""Seconds for which the next poll waits for unfinished updates."""
PATIENCE = 2.0
"""Seconds after which an unfinished update is parked.

Telegram answers a quickly repeated offset with its first update alone, so others may go unseen for
this long. With a patience of `BRIEFLY`, no offset is repeated.
"""
CROWDED = 50
"""A poll shows only the 100 oldest unconfirmed updates."""
SENDER_LIMIT = 100
"""One sender's unfinished requests. Any more are dropped."""


@dataclass(frozen=True, slots=True)
class _Running:
    job: Job
    task: asyncio.Task[None]
    since: float


class Backlog:
    def __init__(
        self, bot: Bot, desk: Desk, traffic: Traffic, tasks: asyncio.TaskGroup, patience: float
    ) -> None:
        self._bot = bot
        self._desk = desk
        self._traffic = traffic
        self._tasks = tasks
        self._patience = patience
        self._dispatcher = Dispatcher(desk, bot.username, tasks)
        self._running: dict[int, _Running] = {}
        self._parked: set[int] = set()
        self._seen: set[int] = set()
        """The updates that Telegram will send again, because they are not yet confirmed."""

    async def resume(self) -> None:
        """Start what an earlier run left parked."""
        parked = self._desk.parked(NAME)
        for job in jobs_of(parking.unpack(parked.values()), self._bot):
            self._parked.add(job.id)
            self._start(job)
        for key in parked.keys() - map(str, self._parked):
            await self._desk.unpark(NAME, key)

    async def take(self, updates: Sequence[Json]) -> int | None:
        """Start the updates that are new, and return the offset from which to ask next."""
        news = [update for update in updates if update["update_id"] not in self._seen]
        self._seen.update(update["update_id"] for update in news)
        for job in jobs_of(news, self._bot, self._overhear):
            if job.id not in self._running and self._has_room_for(job):
                self._start(job)
        await self._wait(min(BRIEFLY, self._patience))
        if self._is_overdue() and not await self._park():
            await self._wait(PATIENCE)
        # With nothing to confirm there is no offset, because after a quiet week Telegram may
        # number its updates from lower down.
        if not self._seen:
            return None
        offset = min(self._held(), default=max(self._seen) + 1)
        self._seen = {seen for seen in self._seen if seen >= offset}
        return offset

    def _overhear(self, message: Message) -> None:
        """Count a message at once: chatter is not worth ordering, or keeping through a crash."""
        is_own = message.from_user is not None and message.from_user.id == self._bot.id
        if message.chat.type != Chat.PRIVATE and not is_own:
            self._traffic.saw(message)
            self._desk.chatter(incoming.address_of(message.chat, message))

    def _has_room_for(self, job: Job) -> bool:
        waiting = sum(each.job.sender == job.sender for each in self._running.values())
        if waiting == SENDER_LIMIT - 1:
            log.warning("A Telegram sender has %d requests waiting: no more fit", SENDER_LIMIT)
        return waiting < SENDER_LIMIT or job.kind is not Kind.REQUEST

    def _start(self, job: Job) -> None:
        earlier = [each.task for each in self._running.values() if job.follows(each.job)]
        task = self._tasks.create_task(self._run(job, earlier))
        self._running[job.id] = _Running(job, task, time.monotonic())

    async def _run(self, job: Job, earlier: Sequence[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier)
        await self._dispatcher.dispatch(job.update)
        del self._running[job.id]
        if job.id in self._parked:
            self._parked.remove(job.id)
            if not job.is_remark:
                await self._desk.unpark(NAME, str(job.id))

    def _held(self) -> dict[int, _Running]:
        """Return the updates that a crash would lose if they were confirmed."""
        return {key: each for key, each in self._running.items() if key not in self._parked}

    async def _wait(self, seconds: float) -> None:
        if held := self._held():
            await asyncio.wait([each.task for each in held.values()], timeout=seconds)

    def _is_overdue(self) -> bool:
        due = time.monotonic() - self._patience
        crowded = len(self._seen) >= CROWDED
        return any(crowded or each.since <= due for each in self._held().values())

    async def _park(self) -> bool:
        held = self._held()
        # Marked first, so that one which finishes during the commit is unparked after it.
        self._parked.update(held)
        jobs = (each.job for each in held.values() if not each.job.is_remark)
        packed = {str(job.id): parking.pack(job.update) for job in jobs}
        if not (saved := not packed or await self._desk.park(NAME, packed)):
            self._parked.difference_update(held)
        return saved
