"""Running a table: for its opener and the chat's admins."""

from collections.abc import Callable
from contextlib import suppress

from bot.commands import arguments
from bot.commands.arguments import NotAnAmount
from bot.commands.context import Context
from bot.commands.parameters import Parameter, person
from bot.commands.people import member_meant
from bot.commands.reply import Reply, Tone, receipt
from bot.commands.spec import Command, Where
from bot.form import Option
from bot.locales import Words
from bot.names import name_of
from bot.presses import Press
from bot.screen import Button, Screen, rows_of
from core.refusal import Refusal
from core.room.clubs import grants
from core.room.state.ids import TableId, TournamentId
from core.room.state.room import Room
from core.room.state.table import Table
from core.room.table_play import hosting
from core.room.tournaments import director


class GrantWhat(Refusal): ...


async def hosted(ctx: Context) -> Table:
    table = ctx.table()
    await ctx.require_host(table.opener)
    return table


async def _halt_or_resume(
    ctx: Context,
    at_table: Callable[[Room, TableId], None],
    in_tournament: Callable[[Room, TournamentId], None],
) -> None:
    running = [each for each in ctx.room.tournaments.shown_in(ctx.caller.place) if each.running]
    if running and not ctx.room.tables.spoken_to_in(ctx.caller.place):
        await ctx.require_host(running[0].host)
        await ctx.do(in_tournament, running[0].id)
    elif (table := await hosted(ctx)).tournament:
        await ctx.do(in_tournament, table.tournament)
    else:
        await ctx.do(at_table, table.id)


async def pause(ctx: Context) -> Reply:
    await _halt_or_resume(ctx, hosting.pause, director.pause)
    return receipt("done-pause")


async def resume(ctx: Context) -> Reply:
    await _halt_or_resume(ctx, hosting.resume, director.resume)
    return receipt("done-resume")


async def close(ctx: Context) -> Reply:
    table = ctx.table()
    if table.tournament and director.is_cut_off(ctx.room, ctx.room.tournaments[table.tournament]):
        await ctx.require_host(table.opener)
        await ctx.do(director.cancel, table.tournament)
        return receipt("news-cancelled")
    if not (table.overdue and table.seat_of(ctx.player)):  # Its opener may be the one cut off.
        await ctx.require_host(table.opener)
    later = await ctx.do(hosting.close, table.id)
    return receipt("table-closing" if later else "done-close")


async def kick(ctx: Context) -> Reply:
    table = await hosted(ctx)
    seated = [ctx.room.members[table.club, seat.player] for seat in table.seats]

    def who(words: Words) -> Screen:
        buttons = [
            Button(name_of(words, each).text, Press("kick", table.id, None, str(each.player)).data)
            for each in seated
        ]
        return Screen(words("kick-whom"), rows_of(buttons, 2))

    if seated and not ctx.argument and not ctx.request.mentioned:
        return Reply(who, Tone.OPEN)
    member = member_meant(ctx, ctx.argument, seated)
    later = await ctx.do(hosting.kick, table.id, member.player)
    return receipt("done-kick-later" if later else "done-kick", name=member)


async def grant(ctx: Context) -> Reply:
    chips, typed = GIFT.of(ctx) or (0, "")
    if not chips or not (typed or ctx.request.mentioned):
        raise GrantWhat
    members = ctx.room.members.of_club(ctx.club())
    named = ctx.request.mentioned and not ctx.request.replied
    if named or typed.lower() not in ("all", "everyone", "@everyone"):
        members = [member_meant(ctx, typed, members)]
    await ctx.do(grants.grant, ctx.caller, [member.player for member in members], chips)
    return receipt("done-grant")


def _chips_and_name(text: str) -> tuple[int, str]:
    """Read "Ala 500", "500 Ala" or "1 000 to Ala", taking as much as can be for the amount."""
    words = text.split()
    for size in range(len(words), 0, -1):
        for amount, rest in ((words[-size:], words[:-size]), (words[:size], words[size:])):
            with suppress(NotAnAmount):
                return arguments.chips(" ".join(amount)), " ".join(rest).removeprefix("to ")
    raise GrantWhat


async def _seated(ctx: Context, words: Words) -> list[Option]:
    table = ctx.table()
    return [person(words, ctx.room.members[table.club, seat.player]) for seat in table.seats]


async def _gifts(ctx: Context, words: Words) -> list[Option]:
    everyone = ctx.room.members.of_club(ctx.club())
    return [*(person(words, member, " 500") for member in everyone), Option("all 500", "all 500")]


GIFT = Parameter("gift", _chips_and_name, _gifts, person=True)

COMMANDS = (
    Command("pause", pause, works=Where.GROUP, aliases="pauza"),
    Command("resume", resume, works=Where.GROUP),
    Command("kick", kick, Parameter("player", str, _seated, person=True), works=Where.GROUP),
    Command("close", close, works=Where.GROUP, aliases="endgame zamknij închide"),
    Command("grant", grant, GIFT, works=Where.GROUP, admin=True),
)
