"""The front desk: where every adapter reports, and where replies find their way back."""

import logging
from collections.abc import Mapping
from functools import partial

from bot.commands import COMMANDS, dispatch
from bot.commands.context import Context
from bot.commands.dispatch import UnknownCommand
from bot.delivery.courier import Courier
from bot.delivery.replies import WayBack
from bot.locales import Words, language_for
from bot.names import TITLE_LIMIT, tidy
from bot.platform import Answer, Platform, Request, Whisper
from bot.throttle import Throttle, TooFast
from core.dealer import RECEIPT_SECONDS, Dealer
from core.refusal import Refusal
from core.room import directory, reach, showing
from core.room.address import Address
from core.room.directory import Caller
from core.room.room import Parked

log = logging.getLogger(__name__)

STALE_SECONDS = RECEIPT_SECONDS // 3
"""An older command is ignored. Well within the time for which a repeat is recognised."""


class Anonymous(Refusal): ...


class FrontDesk:
    def __init__(
        self, dealer: Dealer, courier: Courier, platforms: Mapping[str, Platform], throttled: bool
    ) -> None:
        self._dealer = dealer
        self._courier = courier
        self._platforms = platforms
        self._requests = Throttle(dealer.clock, burst=20, every=0.2 if throttled else 0)
        # In the long run this leaves one person a third of a Telegram group's writes.
        self._rations = Throttle(dealer.clock, burst=40, every=10 if throttled else 0)

    async def handle(self, request: Request) -> Answer | None:
        if request.sent_at and request.sent_at < self._dealer.clock.now() - STALE_SECONDS:
            return None
        platform = self._platforms[request.address.platform]
        sender = Address.of_user(platform.name, request.user or request.address.chat)
        caller, cost = None, 0
        try:
            self._requests.spend(sender)
            press = dispatch.read(request)
            command = COMMANDS[press.command]
            if cost := command.cost:
                self._rations.spend(sender, cost)
            reply = None if self._dealer.room.places.first(sender) else command.to_strangers
            if reply is None:
                caller = await self._identify(request)
                ctx = Context(self._dealer, platform, request, caller, press)
                reply = await dispatch.carry_out(ctx)
        except Exception as error:
            if self._goes_unsaid(error, request, sender, paid=cost > 0):
                return None
            reply = dispatch.apology(error)
        try:
            return await self._way_back(request, caller).deliver(reply) if reply else None
        except Exception:
            log.exception("A reply failed")
            return None

    def _goes_unsaid(self, error: Exception, request: Request, sender: Address, paid: bool) -> bool:
        """An answer on the spot is free. Any other takes a write, and so is rationed."""
        if request.whisper is not Whisper.NONE:
            return False
        if isinstance(error, TooFast):
            return error.again
        if isinstance(error, UnknownCommand) and self._overheard(request):
            return True
        try:
            if not paid and not request.address.private:
                self._rations.spend(sender)
        except TooFast:
            return True
        return False

    def _way_back(self, request: Request, caller: Caller | None) -> WayBack:
        room = self._dealer.room
        own = room.players[caller.player].language if caller else language_for(request.language)
        place = room.places.first(request.address)
        chat = showing.language_at(room, place) if place else own
        chat_words = Words(chat, self._platforms[request.address.platform].command_suffix)
        player = caller.player if caller else None
        return WayBack(self._courier, request, player, Words(own), chat_words)

    def _overheard(self, request: Request) -> bool:
        """Whether an unknown command was probably meant for another bot in the group."""
        suffix = self._platforms[request.address.platform].command_suffix
        return not request.address.private and suffix.lower() not in request.text.lower()

    async def _identify(self, request: Request) -> Caller:
        if request.user is None:
            raise Anonymous
        return await self._dealer.ensure(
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
        await self._dealer.insist(lambda room: reach.greet(room, address, title, language))

    async def removed(self, address: Address) -> None:
        await self._dealer.insist(lambda room: reach.lose_all(room, address))

    async def renumbered(self, platform: str, old: str, new: str) -> None:
        await self._dealer.insist(lambda room: directory.renumber(room, platform, old, new))

    async def park(self, platform: str, updates: Mapping[str, str]) -> bool:
        try:
            await self._dealer.submit(
                lambda room: [room.parked.put(Parked(platform, *each)) for each in updates.items()]
            )
        except Refusal:
            return False
        return True

    async def unpark(self, platform: str, key: str) -> None:
        await self._dealer.insist(lambda room: room.parked.remove(Parked(platform, key, "")))

    def parked(self, platform: str) -> Mapping[str, str]:
        return {each.key: each.data for each in self._dealer.room.parked.find(platform)}

    def chatter(self, address: Address) -> None:
        self._courier.chatter(address)

    def connection(self, platform: str, *, up: bool) -> None:
        self._courier.connection(platform, up=up)
