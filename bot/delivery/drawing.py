"""Where pictures are drawn: one at a time, and for the most part off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.pictures.table import TablePicture
from bot.screen import Screen

_painter = ThreadPoolExecutor(1, "pictures")


async def draw(screen: Screen) -> bytes | None:
    if (picture := screen.picture) is None:
        return None
    # Laying out a table is a hundred tiny steps. On a thread, each would wait for a busy loop.
    slow_part = picture.laid_out().png if isinstance(picture, TablePicture) else picture.draw
    return await asyncio.get_running_loop().run_in_executor(_painter, slow_part)
