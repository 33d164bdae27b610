"""Running the bot on every platform that has a token, until it is told to stop."""

import asyncio
import logging
import signal
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot import health
from bot.app import App, open_app
from bot.garbage_collection import GarbageCollection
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
        from bot.telegram.backlog import BRIEFLY

        root = str(settings.telegram_api_url).rstrip("/") if settings.telegram_api_url else None
        yield Telegram(settings.telegram_token.get_secret_value(), root, patience=BRIEFLY)


async def serve(settings: Settings) -> bool:
    """Return True if asked to stop, and False if no platform could go on."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    platforms = list(platforms_of(settings))
    async with open_app(settings.database_path, platforms, SystemClock()) as app:
        left = [platform.name for platform in platforms]
        running = asyncio.gather(*(_run(platform, app.desk, left) for platform in platforms))
        running.add_done_callback(lambda _: stop.set())
        await _beat_until(stop, app, settings.database_path)
        asked = not running.done()
        await app.courier.stop()
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
    log.info("Stopped")
    return asked


async def _beat_until(stop: asyncio.Event, app: App, database: Path) -> None:
    pauses = GarbageCollection(app.dealer)
    while not stop.is_set():
        pauses.collect_if_due()
        pulse = health.Pulse(time.time(), not app.dealer.interrupted, app.courier.connections)
        with suppress(OSError):  # On a full disk the missing pulse tells the story.
            await asyncio.to_thread(pulse.write, database)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), health.BEAT_SECONDS)
    health.file_of(database).unlink(missing_ok=True)


async def _run(platform: Platform, desk: Desk, left: list[str]) -> None:
    """Run one platform. If it fails, those that are `left` carry on."""
    try:
        await platform.run(desk)
    except CannotRun as reason:
        log.error("%s is off: %s", platform.name.title(), reason)
    except Exception:
        log.exception("%s is off", platform.name.title())
    desk.connection(platform.name, up=False)
    left.remove(platform.name)
    for name in left:
        log.warning("%s carries on alone", name.title())
