"""Answering an interaction on the spot, for its sender's eyes only."""

import logging

import discord

from bot.delivery.faults import Fault, PictureRefused
from bot.discord.errors import as_faults
from bot.discord.incoming import as_request
from bot.discord.outgoing import as_edit, as_post
from bot.platform import Answer, Desk

log = logging.getLogger(__name__)


async def serve(interaction: discord.Interaction, desk: Desk) -> None:
    """Acknowledge within Discord's three seconds, then let the desk take as long as it needs.

    An interaction that cannot be acknowledged is dropped: its sender is told that it failed.
    """
    try:
        with as_faults():
            await _acknowledge(interaction)
        answer = await desk.handle(as_request(interaction))
        await _show(interaction, answer)
    except Fault as fault:
        log.warning("Could not answer interaction %s: %r", interaction.id, fault)


async def _acknowledge(interaction: discord.Interaction) -> None:
    if _is_command(interaction):
        # The first response fixes who sees the answer, whatever a later one asks for.
        await interaction.response.defer(thinking=True, ephemeral=interaction.guild_id is not None)
    else:
        await interaction.response.defer()


async def _show(interaction: discord.Interaction, answer: Answer | None) -> None:
    if answer is not None:
        try:
            await _write(interaction, answer, answer.photo)
        except PictureRefused:
            await _write(interaction, answer, None)
    elif _is_command(interaction):
        with as_faults():
            await interaction.delete_original_response()


async def _write(interaction: discord.Interaction, answer: Answer, photo: bytes | None) -> None:
    # The "original response" is a command's placeholder, but for a tap it is the message that
    # holds the button, which may well be the public table.
    with as_faults(uploading=photo is not None):
        if _is_command(interaction) or (answer.replaces and _pressed_in_private(interaction)):
            await interaction.edit_original_response(**as_edit(answer.screen, photo))
        elif not answer.receipt:
            await interaction.followup.send(**as_post(answer.screen, photo), ephemeral=True)


def _is_command(interaction: discord.Interaction) -> bool:
    return interaction.type is discord.InteractionType.application_command


def _pressed_in_private(interaction: discord.Interaction) -> bool:
    message = interaction.message
    return message is not None and (message.flags.ephemeral or interaction.guild_id is None)
