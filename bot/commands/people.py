"""Working out which member a command means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.context import Context
from bot.commands.questions import Choice, Unclear
from bot.locales import LANGUAGES, Words
from bot.names import name_of, tidy
from core.refusal import Refusal
from core.room.address import Address
from core.room.clubs import directory
from core.room.state.people import Member, Place


class NobodyByThatName(Refusal): ...


class OneAtATime(Refusal): ...


@dataclass
class UnknownHandle(Refusal):
    handle: str


def member_meant(ctx: Context, typed: str, among: Sequence[Member]) -> Member:
    """Find a member by a mention, by their name as the table writes it, or by how it begins."""
    request, platform = ctx.request, ctx.platform.name
    named = bool(request.mentioned and not request.replied)
    if len(re.findall(r"(?<!\w)@[!&]?\w", typed)) + named > 1:
        raise OneAtATime
    if ctx.pressed or (re.fullmatch(r"#[0-9]+", typed) and (ctx.press.question or not named)):
        found = [member for member in among if str(member.player) == typed.removeprefix("#")]
    elif request.mentioned and not (typed and request.replied):
        found = _owning(
            ctx.room.places.at.first(Address.of_user(platform, request.mentioned)), among
        )
        if found and (others := [each for each in _named(typed, among) if each not in found]):
            raise _which(ctx, typed, found + others)
    elif typed.startswith("@"):
        handle = typed.split()[0].strip("@,.!:")
        if (account := directory.account_called(ctx.room, platform, handle)) is None:
            # A name that looks like the handle may be anybody's.
            alike = _named(typed.removeprefix("@"), among) or _named(typed, among)
            raise _which(ctx, typed, alike) if alike else UnknownHandle(f"@{tidy(handle, 32)}")
        found = _owning(account, among)
    else:
        found = _named(typed, among)
    if len(found) != 1:
        raise _which(ctx, typed, found) if found else NobodyByThatName
    return found[0]


def _owning(account: Place | None, among: Sequence[Member]) -> list[Member]:
    return [member for member in among if account and member.player == account.owner]


def _named(typed: str, among: Sequence[Member]) -> list[Member]:
    whole, name = typed.casefold(), tidy(typed).casefold()
    searches = (
        [m for m in among if f"{m.name} ({m.namesake})".casefold() == whole],
        [m for m in among if m.name.casefold() == name and m.namesake == 1],
        [m for m in among if m.name.casefold().startswith(name)],
        [m for m in among if m.computer and _called(m, whole)],
    )
    return next(filter(None, searches), []) if name else []


def _called(computer: Member, typed: str) -> bool:
    names = (name_of(Words(language), computer).text for language in LANGUAGES)
    return any(name.casefold().startswith(typed) for name in names)


def _which(ctx: Context, typed: str, members: Sequence[Member]) -> Unclear:
    def choice(member: Member) -> Choice:
        rest = re.sub(rf"(?<!\S){re.escape(typed)}(?!\S)", "", ctx.argument, count=1)
        argument = f"{rest.strip().removesuffix(' to')} #{member.player}".strip()
        return Choice(lambda words: name_of(words, member).text, ctx.press.target, None, argument)

    return Unclear("which-player", [choice(member) for member in members])
