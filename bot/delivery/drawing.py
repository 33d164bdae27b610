"""Where pictures are drawn: off the event loop, and one at a time, which leaves it a core."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.screen import Screen

_painter = ThreadPoolExecutor(1, "pictures")


async def draw(screen: Screen) -> bytes | None:
    if screen.picture is None:
        return None
    return await asyncio.get_running_loop().run_in_executor(_painter, screen.picture.draw)
