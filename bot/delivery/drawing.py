"""Where pictures are drawn: off the event loop, and where no table waits behind private seats."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.screen import Screen

_awaited, _private = ThreadPoolExecutor(1, "pictures"), ThreadPoolExecutor(1, "seats")


async def draw(screen: Screen, *, tapped: bool = False) -> bytes | None:
    if screen.picture is None:
        return None
    painter = _awaited if tapped or screen.owner is None else _private
    return await asyncio.get_running_loop().run_in_executor(painter, screen.picture.draw)
