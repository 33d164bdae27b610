"""What a command is."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, auto

from bot.commands.context import Context
from bot.commands.reply import Reply

Handler = Callable[[Context], Awaitable[Reply | None]]


class Where(Flag):
    NOWHERE = 0
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = GROUP | PRIVATE


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    handler: Handler
    argument: str | None = None
    """The name of its one optional argument."""
    works: Where = Where.ANYWHERE
    listed: Where = Where.ANYWHERE
    """The menus that offer it, among the places where it works."""
    admin: bool = False
    cost: int = 1
    """What it takes from its sender's ration. Playing a hand takes nothing."""
    to_strangers: Reply | None = None
    """The answer for somebody of whom nothing is stored, if it is to stay that way."""
