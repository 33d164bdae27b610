"""/settings for a club, and /me for a player."""

from bot.commands.context import Context
from bot.commands.parameters import Parameter
from bot.commands.reply import Reply, Tone
from bot.commands.settings.club import CLUB_MENU
from bot.commands.settings.personal import PERSONAL_MENU
from bot.commands.spec import Command
from bot.form import Option
from bot.locales import Words
from bot.screen import Screen
from core.room.clubs import preferences


async def _settings(ctx: Context, words: Words) -> list[Option]:
    if ctx.caller.club is None:
        return await _preferences(ctx, words)
    return CLUB_MENU.options(words, preferences.club_here(ctx.room, ctx.club(), ctx.caller.place))


async def _preferences(ctx: Context, words: Words) -> list[Option]:
    return PERSONAL_MENU.options(words, ctx.room.players[ctx.player])


SETTING = Parameter("setting", CLUB_MENU.read, _settings)
PREFERENCE = Parameter("preference", PERSONAL_MENU.read, _preferences)


async def settings(ctx: Context) -> Reply:
    if ctx.caller.club is None:
        return await me(ctx)
    club_id, place = ctx.club(), ctx.caller.place
    field, typed = SETTING.of(ctx) or (None, "")
    if field and typed:
        await ctx.require_host(*(table.opener for table in ctx.room.tables.spoken_to_in(place)))
        await ctx.do(preferences.change_club, club_id, place, lambda c: field.change(c, typed))
    club = preferences.club_here(ctx.room, club_id, place)

    def screen(words: Words) -> Screen:
        if field and not typed:
            return CLUB_MENU.picker(words, club, club_id, field)
        return CLUB_MENU.overview(words, club, club_id, words("settings-title"))

    return Reply(screen, Tone.OPEN, replaces=True)


async def me(ctx: Context) -> Reply:
    field, typed = PREFERENCE.of(ctx) or (None, "")
    if field and typed:
        await ctx.do(preferences.change_player, ctx.player, lambda p: field.change(p, typed))
    player = ctx.room.players[ctx.player]

    def screen(words: Words) -> Screen:
        if field and not typed:
            return PERSONAL_MENU.picker(words, player, None, field)
        return PERSONAL_MENU.overview(words, player, None, words("me-title"))

    return Reply(screen, Tone.PRIVATE, replaces=True)


COMMANDS = (
    Command("settings", settings, SETTING, aliases="options config ustawienia setări"),
    Command("me", me, PREFERENCE),
)
