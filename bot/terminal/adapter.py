"""The terminal as a platform. It cannot edit what it has printed, so it prints at each prompt."""

import itertools
from tempfile import NamedTemporaryFile

from rich.console import Console
from rich.text import Text as RichText

from bot.delivery.faults import PictureRefused, Unreachable
from bot.platform import Budget, Desk
from bot.screen import Screen
from core.room.address import Address


class Terminal:
    name = "terminal"
    writes_per_second = 100_000.0
    command_suffix = ""
    private_chat_link = None
    picture_permission = None

    def __init__(self, console: Console) -> None:
        self._console = console
        self._ids = itertools.count(1)
        self._changed: dict[str, Screen] = {}

    def budget(self, address: Address) -> Budget:
        return Budget(self.name, 0)

    async def whoami(self) -> str:
        return self.name

    async def run(self, desk: Desk) -> None:
        desk.connection(self.name, up=True)

    async def send(self, address: Address, screen: Screen, photo: bytes | None, nonce: str) -> str:
        message = str(next(self._ids))
        await self.edit(address, message, screen, photo)
        return message

    async def edit(
        self, address: Address, message: str, screen: Screen, photo: bytes | None
    ) -> None:
        if photo:
            raise PictureRefused
        self._changed[message] = screen

    async def open_thread(self, parent: Address, name: str) -> Address:
        raise Unreachable

    async def delete(self, address: Address, message: str) -> None:
        self._changed.pop(message, None)

    def flush(self) -> None:
        """Print what has changed in the chat, and then what the player can do."""
        screens, self._changed = list(self._changed.values()), {}
        for screen in screens:
            self._console.rule(style="dim")
            self.show(screen)
        if screens and screens[-1].buttons:
            buttons = (button for row in screens[-1].buttons for button in row if not button.inert)
            self._console.print(RichText("\n" + "  ".join(f"[{b.label}]" for b in buttons), "cyan"))

    def show(self, screen: Screen) -> None:
        text = RichText()
        for span in screen.text.spans:
            text.append(span.text, "bold" if span.bold else "dim" if span.italic else "")
        text.highlight_regex(r"\w+[♥♦]", "red")
        self._console.print(text)
        if document := screen.document:
            with NamedTemporaryFile(dir=".", suffix=f"-{document.name}", delete=False) as file:
                file.write(document.content)
            self._console.print(file.name)
