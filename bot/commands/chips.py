"""A player's chips."""

from bot.commands import arguments
from bot.commands.context import Context
from bot.commands.reply import Reply, openly
from bot.commands.spec import Command
from bot.names import club_name
from bot.text import Text, lines
from core.room import bankrolls, seating
from core.room.ids import ClubId


async def add_chips(ctx: Context) -> Reply:
    table = ctx.table()
    wanted = arguments.optional_chips(ctx.argument)
    chips = await ctx.do(seating.add_chips, table.id, ctx.player, wanted)
    message = "done-addchips-next" if table.dealt_in(ctx.player) else "done-addchips"
    return openly(ctx.words(message, chips=chips))


async def balance(ctx: Context) -> Reply:
    def line(club: ClubId) -> Text:
        worth = bankrolls.worth(ctx.room, club, ctx.player)
        text = ctx.words("balance", bankroll=worth.bankroll, in_play=worth.in_play)
        if ctx.caller.club is not None:
            return text
        return Text.of(Text.of(club_name(ctx.words, ctx.room.clubs[club].name)).bold(), ": ", text)

    return openly(lines(*map(line, ctx.clubs()[-15:])))


async def top_up(ctx: Context) -> Reply:
    chips = await ctx.do(bankrolls.top_up, ctx.club(), ctx.player)
    return openly(ctx.words("done-topup", chips=chips))


COMMANDS = (
    Command("addchips", add_chips, "chips"),
    Command("balance", balance),
    Command("topup", top_up),
)
