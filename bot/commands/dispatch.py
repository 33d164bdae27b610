"""From a request to its handler, and from whatever that raises to a reply."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.commands import COMMANDS, arguments
from bot.commands.context import Choice, Context, Unclear
from bot.commands.reply import Reply, Tone, private
from bot.commands.spec import Command, Where
from bot.locales import Words, message_id
from bot.names import club_name
from bot.platform import Request
from bot.presses import Press, UnknownButton
from bot.screen import Button, Screen
from core.dealer import Repeated
from core.refusal import Refusal

log = logging.getLogger(__name__)

CHOICES_SHOWN = 5


class UnknownCommand(Refusal): ...


class GroupsOnly(Refusal): ...


class PrivateOnly(Refusal): ...


def read(request: Request) -> Press:
    """Return the command that was typed or pressed."""
    if request.button:
        press = Press.parse(request.button)
    else:
        name, argument = arguments.command_and_argument(request.text)
        press = Press(name, argument=argument)
    if press.command not in COMMANDS:
        raise UnknownButton if request.button else UnknownCommand
    return press


async def carry_out(ctx: Context) -> Reply | None:
    command = COMMANDS[ctx.press.command]
    await _admit(ctx, command)
    try:
        return await command.handler(ctx)
    except Unclear as unclear:
        return _which(ctx, unclear.choices[-CHOICES_SHOWN:])


async def _admit(ctx: Context, command: Command) -> None:
    request = ctx.request
    if request.address.private and Where.PRIVATE not in command.works:
        raise GroupsOnly
    if not request.address.private and Where.GROUP not in command.works:
        raise PrivateOnly
    if command.admin:
        await ctx.require_admin()


def _which(ctx: Context, choices: Sequence[Choice]) -> Reply:
    argument = ctx.argument
    if argument and COMMANDS[ctx.press.command].argument in ("chips", "amount"):
        argument = str(arguments.chips(argument))
    press = replace(ctx.press, argument=argument.encode("ascii", "ignore").decode()[:20])

    def button(words: Words, choice: Choice) -> Button:
        club = club_name(words, choice.club)
        label = words("which-table", club=club, number=choice.table) if choice.table else club.text
        return Button(str(label), replace(press, target=choice.target, turn=choice.turn).data)

    def screen(words: Words) -> Screen:
        return Screen(words("which-club"), tuple((button(words, each),) for each in choices))

    return Reply(screen, Tone.PRIVATE)


def apology(error: Exception) -> Reply | None:
    """Return what to say about a command that failed."""
    if isinstance(error, Repeated):
        return None
    if isinstance(error, Refusal):
        return private(f"refusal-{message_id(error)}", **vars(error))
    log.error("A command failed", exc_info=error)
    return private("something-broke")
