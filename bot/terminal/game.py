"""`doorcard play`: the same commands, screens and dealer, over a database that is thrown away."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from rich.console import Console

from bot.app import App, open_app
from bot.locales import FALLBACK, Words
from bot.platform import Request, Whisper
from bot.terminal.adapter import Terminal
from core.clock import SystemClock
from core.room import directory, seating
from core.room.address import Address
from core.room.room import Room

OPPONENTS = 3
CHAT = Address(Terminal.name, "practice")

say = Words(FALLBACK).plain


def play() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    console = Console(highlight=False, markup=False)
    console.print(say("terminal-welcome"))
    terminal, stack = Terminal(console), AsyncExitStack()
    # The loop runs only between prompts. Nothing is timed here, so nothing needs it meanwhile.
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        opening = open_app(Path(folder, "practice.db"), [terminal], SystemClock())
        game = Game(runner.run(stack.enter_async_context(opening)), terminal)
        try:
            with suppress(EOFError, KeyboardInterrupt):
                runner.run(game.begin())
                while (line := _prompt(console)).lower().lstrip("/") not in ("quit", "exit", "q"):
                    runner.run(game.enter(line))
        finally:
            runner.run(stack.aclose())
    console.print(say("terminal-goodbye"))


def _prompt(console: Console) -> str:
    while not (line := console.input("> ", markup=False).strip()):
        pass
    if not sys.stdin.isatty():
        console.print(line)
    return line


class Game:
    def __init__(self, app: App, terminal: Terminal) -> None:
        self._app = app
        self._terminal = terminal

    async def begin(self) -> None:
        await self._terminal.run(self._app.desk)
        await self._app.dealer.submit(_found_club)
        await self._type("stud")
        await self._type("join")
        await self._app.dealer.submit(_seat_opponents)
        await self._app.settled()
        self._terminal.discard()
        await self.enter("deal")

    async def enter(self, line: str) -> None:
        """Carry out one line, and play on until the player is needed again."""
        await self._type(line)
        await self._app.settled()
        while any(table.deal and table.deal.over for table in self._app.dealer.room.tables):
            await asyncio.sleep(0)  # Lets the next hand's alarm ring.
            await self._app.settled()
        self._terminal.flush()

    async def _type(self, line: str) -> None:
        name = say("terminal-you")
        request = Request(uuid4().hex, CHAT, "you", name, None, Whisper.FULL, _is_admin, line)
        answer = await self._app.desk.handle(request)
        if answer and not answer.receipt:
            self._terminal.show(answer.screen)


async def _is_admin() -> bool:
    return True


def _found_club(room: Room) -> None:
    place = directory.meet(room, CHAT, say("terminal-club"), FALLBACK)
    club = room.clubs[directory.club_at(room, place)]
    room.clubs.put(replace(club, options=replace(club.options, clock=None, result_seconds=0)))


def _seat_opponents(room: Room) -> None:
    [table] = room.tables
    for number in range(1, OPPONENTS + 1):
        seating.seat_computer(room, table.id, say("terminal-computer", number=number))
