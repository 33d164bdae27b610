"""The front desk: where every adapter reports, and where replies find their way back."""

import logging
from collections.abc import Mapping
from functools import partial

from bot.commands import dispatch
from bot.commands.context import Context
from bot.commands.dispatch import UnknownCommand
from bot.delivery.courier import Courier
from bot.delivery.replies import WayBack
from bot.locales import Words, language_for
from bot.names import TITLE_LIMIT, tidy
from bot.platform import Answer, Platform, Request, Whisper
from core.dealer import RECEIPT_SECONDS, Dealer
from core.refusal import Refusal
from core.room import directory, reach, showing
from core.room.address import Address
from core.room.directory import Caller

log = logging.getLogger(__name__)

STALE_SECONDS = RECEIPT_SECONDS // 3
"""An older command is ignored. Well within the time for which a repeat is recognised."""


class Anonymous(Refusal): ...


class FrontDesk:
    def __init__(self, dealer: Dealer, courier: Courier, platforms: Mapping[str, Platform]) -> None:
        self._dealer = dealer
        self._courier = courier
        self._platforms = platforms

    async def handle(self, request: Request) -> Answer | None:
        if request.sent_at and request.sent_at < self._dealer.clock.now() - STALE_SECONDS:
            return None
        platform = self._platforms[request.address.platform]
        caller = None
        try:
            press = dispatch.read(request)
            caller = await self._identify(request)
            reply = await dispatch.carry_out(
                Context(self._dealer, platform, request, caller, press)
            )
        except Exception as error:
            if isinstance(error, UnknownCommand) and self._overheard(request, platform):
                return None
            reply = dispatch.apology(error)
        try:
            return await self._way_back(request, caller).deliver(reply) if reply else None
        except Exception:
            log.exception("A reply failed")
            return None

    def _way_back(self, request: Request, caller: Caller | None) -> WayBack:
        room = self._dealer.room
        own = room.players[caller.player].language if caller else language_for(request.language)
        place = room.places.first(request.address)
        chat = showing.language_at(room, place) if place else own
        chat_words = Words(chat, self._platforms[request.address.platform].command_suffix)
        player = caller.player if caller else None
        return WayBack(self._courier, request, player, Words(own), chat_words)

    @staticmethod
    def _overheard(request: Request, platform: Platform) -> bool:
        """Whether an unknown command was probably meant for another bot in the group."""
        in_the_open = request.whisper is Whisper.NONE and not request.address.private
        return in_the_open and platform.command_suffix.lower() not in request.text.lower()

    async def _identify(self, request: Request) -> Caller:
        if request.user is None:
            raise Anonymous
        return await self._dealer.submit(
            partial(
                directory.identify,
                address=request.address,
                user=request.user,
                name=tidy(request.name),
                language=language_for(request.language),
                chat_title=tidy(request.chat_title, TITLE_LIMIT),
                threads=request.threads,
            )
        )

    async def added(self, address: Address, title: str, language: str) -> None:
        title, language = tidy(title, TITLE_LIMIT), language_for(language)
        await self._dealer.submit(lambda room: reach.greet(room, address, title, language))

    async def removed(self, address: Address) -> None:
        await self._dealer.submit(lambda room: reach.lose_all(room, address))

    async def renumbered(self, platform: str, old: str, new: str) -> None:
        await self._dealer.submit(lambda room: directory.renumber(room, platform, old, new))

    def chatter(self, address: Address) -> None:
        self._courier.chatter(address)

    def connection(self, platform: str, *, up: bool) -> None:
        self._courier.connection(platform, up=up)
