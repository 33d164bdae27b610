"""Setting up a tournament, entering it, and following it."""

from dataclasses import replace
from functools import partial

from bot.commands import arguments, zones
from bot.commands.context import Context
from bot.commands.parameters import Parameter, fixed
from bot.commands.reply import Reply, Tone, receipt
from bot.commands.settings.field import TRYING
from bot.commands.settings.plan import plan_form, plan_menu, read_plan
from bot.commands.spec import Command, Where
from bot.commands.start_times import ZoneUnknown
from bot.commands.tournament_choice import is_here, known, label, meant
from bot.form import Option
from bot.locales import Words
from bot.presses import Press
from bot.screen import Button, Screen, Style
from bot.screens.audience import Audience
from bot.screens.render import render
from bot.screens.season import season_screen
from bot.text import Text, lines
from core.refusal import Refusal
from core.room.clubs import chats, preferences
from core.room.display.tournament_filter import view_of
from core.room.state.plan import Plan
from core.room.state.room import Room
from core.room.state.tournament import Tournament
from core.room.state.tournament_refusals import AlreadyStarted
from core.room.tournaments import director, registration, seasons

CONFIRMED = "cancel now"


class NotYourTournament(Refusal): ...


class SetupIsFixed(Refusal): ...


async def require_its_host(ctx: Context, ours: Tournament) -> None:
    if ctx.player != ours.host and not await ctx.request.is_admin():
        raise NotYourTournament


async def tournament(ctx: Context) -> Reply:
    """Open a tournament, or change the one that people are signing up for."""
    typed, zone = zones.split(ctx.argument.lower())
    order = _ORDERS.get(typed)
    first, _, rest = typed.partition(" ")
    if ctx.press.target is None and not order and (first == "new" or not known(ctx)):
        with zones.asked_for(ctx, typed, None):
            return await _open(ctx, rest if first == "new" else typed, zone)
    ours = meant(
        ctx,
        partial(is_here, ctx),
        lambda each: not each.running or director.is_cut_off(ctx.room, each),
        lambda each: each.host == ctx.player,
    )
    if not typed and not ctx.pressed:
        return _shown(ctx, ours)
    if ours.running and not order:
        raise SetupIsFixed
    await require_its_host(ctx, ours)
    if ctx.pressed and typed == "start":  # Its button sets the time, and "begin" begins.
        typed, order = f"start {TRYING}", None
    if order:
        return await order(ctx, ours)
    with zones.asked_for(ctx, typed, ours.id):
        return await _set_up(ctx, ours, typed, zone)


async def _open(ctx: Context, typed: str, zone: str | None) -> Reply:
    ctx.require_permissions()
    club = ctx.room.clubs[ctx.club()]
    plan = read_plan(typed, Plan(), zone or club.known_zone, ctx.dealer.clock.now())

    def create(room: Room) -> Tournament:
        preferences.first_zone(room, club.id, zone)
        return registration.create(room, ctx.caller, plan)

    if ctx.pressed and not ctx.argument.removeprefix("new"):
        # A second tap finds the first tap's tournament, and takes no more of the club's few.
        own = (t for t in ctx.room.tournaments.shown_in(ctx.caller.place) if t.host == ctx.player)
        blank = next((each for each in own if each.plan == plan and not each.entries), None)
        return await _set_up(ctx, blank or await ctx.do(create), "", None)
    await ctx.do(create)
    return replace(receipt("done-tournament"), replaces=bool(ctx.press.question))


async def _begin(ctx: Context, ours: Tournament) -> Reply:
    await ctx.do(director.start, ours.id)
    return receipt("done-deal")


async def _ask_to_cancel(ctx: Context, ours: Tournament) -> Reply:
    """Cancel is right beside Start, and a typed one may not mean the tournament that it finds."""
    if ours.running and not director.is_cut_off(ctx.room, ours):
        raise AlreadyStarted
    if ctx.pressed and (ctx.argument == CONFIRMED or not ours.entries):
        return await _cancel(ctx, ours)

    def screen(words: Words) -> Screen:
        data = Press("tournament", ours.id, argument=CONFIRMED).data
        button = Button(words.plain("button-call-off"), data, style=Style.DANGER)
        text = lines(Text.of("🏆 ", label(ctx, ours, words)).bold(), words("cancel-confirm"))
        return Screen(text, ((button,),))

    return Reply(screen, Tone.OPEN)


async def _cancel(ctx: Context, ours: Tournament) -> Reply:
    await ctx.do(director.cancel, ours.id)
    return receipt("news-cancelled")


_ORDERS = {
    "begin": _begin,
    "start": _begin,
    "start now": _begin,
    "cancel": _ask_to_cancel,
    CONFIRMED: _ask_to_cancel,
}


async def _set_up(ctx: Context, ours: Tournament, typed: str, zone: str | None) -> Reply:
    now, known_zone = ctx.dealer.clock.now(), zone or ctx.room.clubs[ours.club].known_zone
    menu, (name, tried, trying) = plan_menu(known_zone, now), typed.partition(f" {TRYING}")
    field = menu.named(name) if ctx.pressed or tried else None
    if field and field.name == "start" and known_zone is None:
        raise ZoneUnknown
    changes = not field and typed not in ("", "setup")

    def change(room: Room) -> None:
        preferences.first_zone(room, ours.club, zone)
        if changes:
            director.change_plan(room, ours.id, lambda p: read_plan(typed, p, known_zone, now))

    if changes or zone:
        await ctx.do(change)
    plan, trying = registration.tournament_of(ctx.room, ours.id).plan, trying.lstrip(TRYING)
    if field and trying:
        field.change(plan, trying)  # The moment on its button may have passed.

    def screen(words: Words) -> Screen:
        if field:
            return menu.picker(words, plan, ours.id, field, trying)
        return menu.overview(words, plan, ours.id, words("plan-title"))

    return Reply(screen, Tone.OPEN, replaces=typed != "setup")


def _shown(ctx: Context, shown: Tournament) -> Reply:
    view = view_of(ctx.room, shown, ctx.room.places[ctx.caller.place])
    now, link = ctx.dealer.clock.now(), ctx.platform.private_chat_link
    return Reply(
        lambda words: replace(render(view, Audience(words, now, link)), loud=False), Tone.OPEN
    )


async def register(ctx: Context) -> Reply:
    chosen = meant(
        ctx, lambda each: not each.running or each.open_late, partial(is_here, ctx), paid=True
    )
    offered = arguments.optional_chips(ctx.argument) if ctx.pressed else None
    await ctx.do(director.register, chosen.id, ctx.caller, offered)
    done = receipt("done-register", buy_in=chosen.buy_in)
    return replace(done, opens_private_chat=not ctx.request.address.private)


async def unregister(ctx: Context) -> Reply:
    chosen = meant(
        ctx,
        lambda each: not each.running and bool(each.entry_of(ctx.player)),
        partial(is_here, ctx),
    )
    await ctx.do(registration.withdraw, chosen.id, ctx.player)
    return receipt("done-unregister")


async def standings(ctx: Context) -> Reply:
    return _shown(ctx, meant(ctx, lambda each: each.running, partial(is_here, ctx)))


async def season(ctx: Context) -> Reply:
    club = ctx.room.clubs[ctx.club()]
    if ctx.argument.lower() == "end":
        await ctx.require_admin()
        chats.require_first_chat(ctx.room, ctx.caller)
        await ctx.do(seasons.end, club.id)
        return receipt("done-season")
    every = sorted(ctx.room.seasons.of_club(club.id), key=lambda each: each.number)
    members = {p: ctx.room.members[club.id, p] for each in every for p in each.points}
    return Reply(lambda words: season_screen(words, every, members, club.time_zone), Tone.OPEN)


async def _plans(ctx: Context, words: Words) -> list[Option]:
    menu = plan_menu(ctx.room.clubs[ctx.club()].time_zone, ctx.dealer.clock.now())
    return menu.options(words, Plan())


COMMANDS = (
    Command(
        "tournament",
        tournament,
        Parameter("plan", str, _plans),
        works=Where.GROUP,
        aliases="tourney sng turniej turneu",
        featured=True,
        forms={"new": plan_form},
    ),
    Command("register", register, aliases="signup zapisz înscrie"),
    Command("unregister", unregister, aliases="wypisz retrage"),
    Command("standings", standings),
    Command("season", season, Parameter("season", str, fixed("end")), aliases="league sezon"),
)
