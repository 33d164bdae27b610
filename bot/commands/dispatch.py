"""From a request to its handler, and from whatever that raises to a reply."""

import logging

from bot.commands import COMMANDS, arguments, questions
from bot.commands.context import Context
from bot.commands.reply import Reply, private
from bot.commands.spec import Command, Where
from bot.locales import message_id
from bot.platform import Request
from bot.presses import Press, UnknownButton
from core.dealer import Repeated
from core.refusal import Refusal
from core.room.state.refusals import TableOpenElsewhere
from core.room.table_play import tables

log = logging.getLogger(__name__)


class UnknownCommand(Refusal): ...


class GroupsOnly(Refusal): ...


class PrivateOnly(Refusal): ...


def read(request: Request) -> Press:
    """Return the command that was typed or pressed."""
    if request.button:
        press = questions.as_typed(Press.parse(request.button))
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
    except questions.Unclear as unclear:
        return questions.ask(ctx.request, ctx.press, unclear)
    except TableOpenElsewhere:
        if command.name in ("stud", "table"):
            await ctx.do(tables.look_for, ctx.caller.place)
        raise


async def _admit(ctx: Context, command: Command) -> None:
    request = ctx.request
    if request.address.private and Where.PRIVATE not in command.works:
        raise GroupsOnly
    if not request.address.private and Where.GROUP not in command.works:
        raise PrivateOnly
    if command.admin:
        await ctx.require_admin()


def apology(error: Exception) -> Reply | None:
    """Return what to say about a command that failed."""
    if isinstance(error, Repeated):
        return None
    if isinstance(error, Refusal):
        return private(f"refusal-{message_id(error)}", **vars(error))
    log.error("A command failed", exc_info=error)
    return private("something-broke")
