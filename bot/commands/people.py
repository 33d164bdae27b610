"""Working out which member a command means."""

from collections.abc import Sequence

from bot.commands.context import Context
from bot.locales import LANGUAGES, Words
from bot.names import name_of, tidy
from core.refusal import Refusal
from core.room.address import Address
from core.room.people import Member


class NobodyByThatName(Refusal): ...


class SeveralByThatName(Refusal): ...


def member_meant(ctx: Context, typed: str, among: Sequence[Member]) -> Member:
    """Find a member by a mention, by their name as the table writes it, or by how it begins."""
    if ctx.request.mentioned and not typed:
        account = ctx.room.places.first(Address.of_user(ctx.platform.name, ctx.request.mentioned))
        searches = [[member for member in among if account and member.player == account.owner]]
    elif ctx.request.button:
        searches = [[member for member in among if str(member.player) == typed]]
    else:
        whole, name = typed.removeprefix("@").casefold(), tidy(typed.removeprefix("@")).casefold()
        searches = [
            [m for m in among if f"{m.name} ({m.namesake})".casefold() == whole],
            [m for m in among if m.name.casefold() == name and m.namesake == 1],
            [m for m in among if name and m.name.casefold().startswith(name)],
            [m for m in among if m.computer and whole and _called(m, whole)],
        ]
    found = next(filter(None, searches), [])
    if len(found) != 1:
        raise SeveralByThatName if found else NobodyByThatName
    return found[0]


def _called(computer: Member, typed: str) -> bool:
    names = (name_of(Words(language), computer).text for language in LANGUAGES)
    return any(name.casefold().startswith(typed) for name in names)
