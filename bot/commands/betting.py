"""Playing a hand."""

from bot.commands import arguments
from bot.commands.context import Context
from bot.commands.reply import Reply, Tone, receipt
from bot.commands.spec import Command, Where
from bot.screens.cards import cards_screen
from core.room import play, showing


async def act(ctx: Context) -> Reply:
    table = ctx.table(lambda table: table.live is not None and table.live.actor == ctx.player)
    amount = arguments.optional_chips(ctx.argument)
    action = await ctx.do(play.act, table.id, ctx.player, ctx.press.command, amount, ctx.press.turn)
    return receipt(f"done-{action.kind}", amount=action.amount)


async def cards(ctx: Context) -> Reply:
    table = ctx.table(lambda table: table.dealt_in(ctx.player))
    view = showing.cards_view(ctx.room, table, ctx.player)
    return Reply(lambda words: cards_screen(view, words), Tone.PRIVATE)


async def blank(ctx: Context) -> None:
    """A button that only holds a position does nothing."""


COMMANDS = (
    Command("cards", cards),
    Command("check", act),
    Command("call", act),
    Command("bet", act, "amount"),
    Command("raise", act, "amount"),
    Command("fold", act),
    Command("bringin", act),
    Command("complete", act),
    Command("blank", blank, listed=Where.NOWHERE),
)
