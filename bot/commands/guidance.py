"""Telling people how things work."""

from dataclasses import replace
from functools import partial

from bot.commands import arguments
from bot.commands.context import Context
from bot.commands.reply import Reply, Tone
from bot.commands.spec import Command, Where
from bot.locales import Words
from bot.screen import Screen
from bot.screens.pictures import rankings_picture
from bot.text import Text, lines, paragraphs
from core.poker import RAZZ, STUD
from core.room.clubs import greetings
from core.room.clubs.bankrolls import STARTING_CHIPS


def page(message: str, **facts: int) -> Reply:
    """Reply with a page, setting the first line of each paragraph in bold."""

    def screen(words: Words) -> Screen:
        # With the bot's name after each of its commands, a page would not fit a phone's screen.
        text = Words(words.language).plain(message, **facts)
        blocks = (block.partition("\n") for block in text.split("\n\n"))
        return Screen(paragraphs(*(lines(Text.of(head).bold(), body) for head, _, body in blocks)))

    return Reply(screen, Tone.OPEN)


async def help_(ctx: Context) -> Reply:
    return page("help")


async def rules(ctx: Context) -> Reply:
    table = ctx.room.tables.spoken_to_in.first(ctx.caller.place) or ctx.room.tables.seating.first(
        ctx.player
    )
    game = arguments.game(ctx.argument) if ctx.argument else None
    if game is None and table:
        game = table.deal.hand.setup.variant.name if table.deal else table.options.game
    text = page(f"rules-{game or STUD.name}").screen
    ranks = partial(rankings_picture, low=game == RAZZ.name)
    return Reply(lambda words: replace(text(words), picture=ranks(words)), Tone.OPEN)


async def start(ctx: Context) -> Reply | None:
    if ctx.caller.club is not None:
        await ctx.do(greetings.started, ctx.caller.place)
        return None
    return page("start", chips=STARTING_CHIPS)


COMMANDS = (
    Command("help", help_),
    Command("rules", rules, "game"),
    Command("start", start, listed=Where.PRIVATE),
)
