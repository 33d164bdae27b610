"""Telling people how things work."""

from bot.commands.context import Context
from bot.commands.reply import Reply, openly
from bot.commands.spec import Command, Where
from bot.locales import Words
from bot.text import Text, lines, paragraphs
from core.room.bankrolls import STARTING_CHIPS


def _page(text: Text) -> Reply:
    """Set the first line of each paragraph in bold."""
    blocks = (block.partition("\n") for block in str(text).split("\n\n"))
    return openly(paragraphs(*(lines(Text.of(head).bold(), body) for head, _, body in blocks)))


async def help_(ctx: Context) -> Reply:
    # With the bot's name after each of its commands, this would not fit a phone's screen.
    return _page(Words(ctx.words.language)("help"))


async def rules(ctx: Context) -> Reply:
    return _page(ctx.words("rules"))


async def start(ctx: Context) -> Reply:
    return _page(ctx.words("start", chips=STARTING_CHIPS))


COMMANDS = (
    Command("help", help_),
    Command("rules", rules),
    Command("start", start, listed=Where.PRIVATE),
)
