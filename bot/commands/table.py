"""Opening a table, and taking a seat at it."""

from dataclasses import replace

from bot.commands import arguments
from bot.commands.context import Context
from bot.commands.reply import Reply, private, receipt
from bot.commands.spec import Command, Where
from core.room.table_play import play, seating, tables
from core.room.table_play.seating import Leaving
from core.room.tournaments import director


async def stud(ctx: Context) -> Reply:
    ctx.require_permissions()
    options = ctx.room.clubs[ctx.club()].options
    game, stakes = arguments.game_in(ctx.argument)
    options = replace(options, game=game or options.game)
    if stakes:
        options = options.at_stakes(arguments.stakes(stakes))
    await ctx.do(tables.open_table, ctx.caller, options)
    return receipt("done-stud", stakes=options.stakes)


async def join(ctx: Context) -> Reply:
    chips = arguments.optional_chips(ctx.argument)
    table = await ctx.do(seating.join, ctx.table().id, ctx.caller, chips)
    if (seat := table.seat_of(ctx.player)) is None:
        return receipt("done-join-waiting", number=len(table.waiting))
    done = receipt("done-join-next" if table.deal else "done-join", chips=seat.chips)
    return replace(done, seat=table.id)


async def leave(ctx: Context) -> Reply:
    table = ctx.table()
    match await ctx.do(
        director.forfeit if table.tournament else seating.leave, table.id, ctx.player
    ):
        case Leaving.CONFIRM:
            return private("forfeit-confirm" if table.tournament else "leave-confirm")
        case _ if table.tournament:
            return receipt("done-forfeit")
        case Leaving.GONE if table.practice:
            return receipt("done-leave-practice")
        case Leaving.AFTER_HAND:
            return receipt("done-leave-later")
        case Leaving.OFF_THE_LIST:
            return receipt("done-leave-list")
        case Leaving.GONE:
            return receipt("done-leave")


async def deal(ctx: Context) -> Reply:
    await ctx.do(play.start, ctx.table(lambda table: not table.live).id, ctx.player)
    return receipt("done-deal")


async def table(ctx: Context) -> Reply:
    await ctx.do(tables.bring_down, ctx.table().id, ctx.caller.place)
    return receipt("done-table")


async def sit_out(ctx: Context) -> Reply:
    table = ctx.table()
    await ctx.do(seating.sit_out, table.id, ctx.player)
    return receipt("done-sitout-tournament" if table.tournament else "done-sitout")


async def back(ctx: Context) -> Reply:
    away = ctx.table(lambda table: not any(s.player == ctx.player for s in table.ready_seats))
    await ctx.do(seating.come_back, away.id, ctx.player)
    return receipt("done-back")


COMMANDS = (
    Command("stud", stud, "table", works=Where.GROUP, cost=2),
    Command("join", join, "chips", listed=Where.GROUP),
    Command("deal", deal, listed=Where.GROUP, cost=0),
    Command("table", table, cost=3),
    Command("leave", leave, cost=0),
    Command("sitout", sit_out),
    Command("back", back, cost=0),
)
