"""The machine under a simulated bot. It has no threads, so a seed always plays out the same way."""

import asyncio
import sqlite3
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import aiosqlite

DISK_FULL = "database or disk is full"


class OneThreadLoop(asyncio.SelectorEventLoop):
    def run_in_executor(self, executor, function, *arguments):
        future = self.create_future()
        self.call_soon(lambda: future.cancelled() or future.set_result(function(*arguments)))
        return future


class Machine:
    """Counts the bot's steps into the outside world, and can fail or kill it at any of them."""

    def __init__(self, rng):
        self.rng = rng
        self.steps_left = None
        self.dead = False
        self.died = asyncio.Event()
        self.disk_failures = 0.0
        """The chance that a statement fails."""
        self.on_disk_failure = lambda: None

    def step(self):
        if self.steps_left is not None:
            self.steps_left -= 1
            if self.steps_left < 0:
                self.steps_left, self.dead = None, True
                self.died.set()
        if self.dead:
            raise asyncio.CancelledError

    def revive(self):
        self.dead = False
        self.died.clear()

    @contextmanager
    def running(self):
        """Have the real SQLite do its work on the event loop, where the machine can interfere."""
        real = aiosqlite.Connection._execute

        async def execute(connection, function, *arguments, **options):
            if function.__name__ in ("close", "rollback", "executescript", "backup"):
                return await real(connection, function, *arguments, **options)
            await asyncio.sleep(0)
            self.step()
            writing = function.__name__ in ("executemany", "commit")
            if writing and self.disk_failures and self.rng.random() < self.disk_failures:
                self.on_disk_failure()
                raise sqlite3.OperationalError(DISK_FULL)
            result = function(*arguments, **options)
            self.step()
            return result

        connect = sqlite3.connect

        async def undrawn(screen):
            return b"picture" if screen.picture else None

        with ExitStack() as stack:
            for target, stand_in in (
                ("aiosqlite.Connection._execute", execute),
                ("sqlite3.connect", lambda *a, **k: connect(*a, **k, check_same_thread=False)),
                # A picture's cards are checked as data. Drawing it would only take time.
                ("bot.delivery.drawing.draw", undrawn),
                # It is the process that dies here, never the power.
                ("core.store.files._SETTINGS", "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF;"),
            ):
                stack.enter_context(patch(target, stand_in))
            yield
