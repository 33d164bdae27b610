"""Running the bot on every platform that has a token, until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import suppress

from bot.app import open_app
from bot.platform import CannotRun, Desk, Platform
from bot.settings import Settings
from core.clock import SystemClock

log = logging.getLogger(__name__)


def platforms_of(settings: Settings) -> Iterator[Platform]:
    # Each library is large, so it is loaded only if it will be used.
    if settings.discord_token:
        from bot.discord.adapter import Discord

        yield Discord(settings.discord_token.get_secret_value())
    if settings.telegram_token:
        from bot.telegram.adapter import Telegram

        root = str(settings.telegram_api_url).rstrip("/") if settings.telegram_api_url else None
        yield Telegram(settings.telegram_token.get_secret_value(), root)


async def serve(settings: Settings) -> bool:
    """Return True if asked to stop, and False if no platform could go on."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    platforms = list(platforms_of(settings))
    async with open_app(settings.database_path, platforms, SystemClock()) as app:
        running = asyncio.gather(*(_run(platform, app.desk) for platform in platforms))
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        asked = not running.done()
        await app.courier.stop()
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
    log.info("Stopped")
    return asked


async def _run(platform: Platform, desk: Desk) -> None:
    """Run one platform. If it fails, the others carry on."""
    try:
        await platform.run(desk)
    except CannotRun as reason:
        log.error("%s is off: %s", platform.name.title(), reason)
    except Exception:
        log.exception("%s is off", platform.name.title())
    desk.connection(platform.name, up=False)
