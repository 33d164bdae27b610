"""Waiting for the fake's state without sleeping."""

import asyncio


class Changes:
    def __init__(self):
        self._next = asyncio.Event()

    def announce(self):
        self._next.set()
        self._next = asyncio.Event()

    async def until(self, condition):
        """Return the first true result of `condition`, which is tried after every change."""
        while not (result := condition()):
            await self._next.wait()
        return result
