"""Answering an interaction on the spot, for its sender's eyes only."""

import logging

import discord

from bot.delivery.faults import Fault, PictureRefused
from bot.discord.errors import as_faults
from bot.discord.incoming import as_request, is_command
from bot.discord.outgoing import as_edit, as_post
from bot.discord.panel import EphemeralPanel
from bot.platform import Answer, Desk

log = logging.getLogger(__name__)


async def serve(interaction: discord.Interaction, desk: Desk) -> None:
    """Acknowledge within Discord's three seconds, then let the desk take as long as it needs.

    An interaction that cannot be acknowledged is dropped: its sender is told that it failed.
    """
    try:
        with as_faults():
            await _acknowledge(interaction)
        panel = EphemeralPanel(interaction) if interaction.guild_id is not None else None
        answer = await desk.handle(as_request(interaction, panel))
        await (_show_beside(panel, interaction, answer) if panel else _show(interaction, answer))
    except Fault as fault:
        log.warning("Could not answer interaction %s: %r", interaction.id, fault)


async def _acknowledge(interaction: discord.Interaction) -> None:
    if is_command(interaction):
        # The first response fixes who sees the answer, whatever a later one asks for.
        await interaction.response.defer(thinking=True, ephemeral=interaction.guild_id is not None)
    else:
        await interaction.response.defer()


async def _show_beside(
    panel: EphemeralPanel, interaction: discord.Interaction, answer: Answer | None
) -> None:
    async with panel.making_way_for(answer):
        if not panel.has_answered:
            await _show(interaction, answer)
        elif answer is not None and not answer.receipt:
            await _write(interaction, answer, in_place=False)


async def _show(interaction: discord.Interaction, answer: Answer | None) -> None:
    # The "original response" is a command's placeholder, but for a tap it is the message that
    # holds the button, which may well be the public table.
    if answer is None:
        if is_command(interaction):
            with as_faults():
                await interaction.delete_original_response()
    elif is_command(interaction) or (answer.replaces and _pressed_in_private(interaction)):
        await _write(interaction, answer, in_place=True)
    elif not answer.receipt:
        await _write(interaction, answer, in_place=False)


async def _write(interaction: discord.Interaction, answer: Answer, *, in_place: bool) -> None:
    async def write(photo: bytes | None) -> None:
        with as_faults(uploading=photo is not None):
            if in_place:
                await interaction.edit_original_response(**as_edit(answer.screen, photo))
            else:
                await interaction.followup.send(**as_post(answer.screen, photo), ephemeral=True)

    try:
        await write(answer.photo)
    except PictureRefused:
        await write(None)


def _pressed_in_private(interaction: discord.Interaction) -> bool:
    message = interaction.message
    return message is not None and (message.flags.ephemeral or interaction.guild_id is None)
