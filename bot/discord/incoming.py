"""A slash command or a pressed button as a `Request`."""

import re
from collections.abc import Mapping
from typing import Any

import discord

from bot.discord.ids import MessageId, server_address, user_address
from bot.discord.permissions import lacking, may_open_threads
from bot.platform import Panel, Request, Whisper

_MENTION = re.compile(r"\s*<@!?([0-9]{1,20})>\s*")


def is_command(interaction: discord.Interaction) -> bool:
    return interaction.type is discord.InteractionType.application_command


def as_request(interaction: discord.Interaction, panel: Panel | None) -> Request:
    data: Mapping[str, Any] = interaction.data or {}
    text, mentioned = _without_mention(_as_typed(data))
    user, guild = interaction.user, interaction.guild

    async def is_admin() -> bool:
        return interaction.permissions.manage_guild or interaction.permissions.administrator

    return Request(
        id=str(interaction.id),
        address=(
            server_address(guild.id, interaction.channel_id) if guild else user_address(user.id)
        ),
        user=str(user.id),
        name=user.display_name,
        # It was acknowledged within three seconds, so it is fresh whatever our clock says.
        sent_at=None,
        whisper=Whisper.FULL,
        is_admin=is_admin,
        text=text,
        button=data.get("custom_id", ""),
        message=_editable(interaction.message),
        language=interaction.locale.value,
        chat_title=guild.name if guild else "",
        mentioned=mentioned,
        lacking=lacking(interaction),
        threads=may_open_threads(interaction),
        handle=user.name,
        panel=panel,
    )


def _as_typed(data: Mapping[str, Any]) -> str:
    if "name" not in data:
        return ""
    arguments = (str(option.get("value", "")) for option in data.get("options", ()))
    return " ".join([f"/{data['name']}", *arguments])


def _without_mention(text: str) -> tuple[str, str | None]:
    mention = _MENTION.search(text)
    if mention is None:
        return text, None
    return _MENTION.sub(" ", text, count=1).rstrip(), mention[1]


def _editable(message: discord.Message | None) -> str | None:
    if message is None or message.flags.ephemeral:
        return None
    return str(MessageId(message.channel.id, message.id))
