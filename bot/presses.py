"""What a button sends back: a command, with what it is aimed at spelt out."""

import re
from dataclasses import dataclass
from typing import Self

from core.refusal import Refusal
from core.room.state.turn import Turn

_DATA = re.compile(r"([a-z]+):(\d{1,15})?:(?:(\d{1,9})\.(\d{1,4}))?:([ -~]{0,40})", re.ASCII)


class UnknownButton(Refusal): ...


@dataclass(frozen=True, slots=True)
class Press:
    command: str
    target: int | None = None
    """A table or a club."""
    turn: Turn | None = None
    argument: str = ""
    question: str = ""
    """Set where it only says what a typed command was meant for. The same for each answer."""
    sure: bool = False
    """Whether it is a yes to being asked first."""

    @property
    def data(self) -> str:
        turn = f"{self.turn.hand}.{self.turn.moves}" if self.turn else ""
        return f"{self.command}:{self.target or ''}:{turn}:{self.argument}"

    @classmethod
    def parse(cls, data: str) -> Self:
        match = _DATA.fullmatch(data)
        if match is None:
            raise UnknownButton
        command, target, hand, moves, argument = match.groups()
        turn = Turn(int(hand), int(moves)) if hand else None
        return cls(command, int(target) if target else None, turn, argument)
