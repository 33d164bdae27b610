"""Getting a reply to its reader by the most private way that the platform has."""

import asyncio
from dataclasses import replace

from bot.commands.reply import Reply, Tone
from bot.delivery.courier import Courier
from bot.locales import Words
from bot.names import isolated, tidy
from bot.platform import Answer, Request, Whisper
from bot.screen import ALERT_LIMIT, Button, Screen
from bot.text import Text
from core.room.address import Address
from core.room.directory import Caller


async def deliver(
    courier: Courier, request: Request, caller: Caller | None, reply: Reply, words: Words
) -> Answer | None:
    """Return the answer to give on the spot, or else send the reply some other way."""
    screen = reply.screen
    if screen.owner is not None and (caller is None or screen.owner != caller.player):
        raise PermissionError("a private screen was about to reach somebody else")
    receipt = reply.tone is Tone.RECEIPT
    if request.whisper is Whisper.FULL:
        photo = await asyncio.to_thread(screen.picture.draw) if screen.picture else None
        return Answer(screen, receipt, photo=photo)
    if request.whisper is Whisper.ALERT and len(screen.text) <= ALERT_LIMIT and not screen.buttons:
        return Answer(replace(screen, picture=None), receipt)
    if request.address.private:
        courier.post(request.address, screen)
    elif reply.tone is Tone.OPEN:
        courier.post(request.address, _addressed(request, screen), to=request.user)
    elif reply.tone is Tone.PRIVATE:
        _confide(courier, request, screen, words)
    return None


def _confide(courier: Courier, request: Request, screen: Screen, words: Words) -> None:
    """Send a DM or, failing that, say in the chat as much as may be said there."""

    def in_the_open() -> None:
        if screen.owner is None:
            courier.aside(request.address, _addressed(request, screen), to=request.user)
            return
        link = courier.platform(request.address).private_chat_link
        rows = ((Button(words.plain("button-open-dm"), url=link),),) if link else ()
        invitation = _addressed(request, Screen(words("open-dm"), rows))
        courier.post(request.address, invitation, to=request.user)

    if request.user is None:
        in_the_open()
    else:
        courier.post(Address.of_user(request.address.platform, request.user), screen, in_the_open)


def _addressed(request: Request, screen: Screen) -> Screen:
    """Say whom a one-line reply is for. A whole page is for everyone."""
    name = isolated(tidy(request.name))
    if not name or request.user is None or "\n" in str(screen.text):
        return screen
    return replace(screen, text=Text.of(Text.of(name, ":").bold(), " ", screen.text))
