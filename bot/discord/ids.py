"""Discord's ids, as the rest of the bot knows them."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from core.room.address import Address

PLATFORM = "discord"

CommandIds = Mapping[str, str]
"""The ids of the published slash commands, by name."""


def server_address(guild: int, channel: int | None = None) -> Address:
    return Address(PLATFORM, str(guild), str(channel or ""))


def user_address(user: int) -> Address:
    return Address.of_user(PLATFORM, str(user))


class MessageId(NamedTuple):
    """Carries its channel, so that a DM can be edited after a restart without being reopened."""

    channel: int
    message: int

    @classmethod
    def parse(cls, text: str) -> Self:
        channel, message = text.split("/")
        return cls(int(channel), int(message))

    def __str__(self) -> str:
        return f"{self.channel}/{self.message}"
