"""Takes the computer players' turns, from their own seat's view and through the dealer."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from core.computer import simple
from core.dealer import Dealer
from core.refusal import Refusal
from core.room import decisions, seating, viewing
from core.room.ids import PlayerId
from core.room.refusals import StalePress
from core.room.shelf import Change
from core.room.table import Table
from core.room.turn import Turn


class ComputerSeats:
    def __init__(self, dealer: Dealer, rng: Random) -> None:
        self._dealer = dealer
        self._rng = rng
        dealer.listen(self._look)

    def _look(self, changes: Sequence[Change]) -> None:
        for table in (change.new for change in changes if isinstance(change.new, Table)):
            deal = table.live
            if deal and deal.actor and self._dealer.room.members[table.club, deal.actor].computer:
                self._dealer.tasks.start(self._play(table, deal.actor, deal.turn))
            elif table.deal and table.deal.over and not table.deal.seen:
                self._dealer.tasks.start(self._rebuy(table))

    async def _rebuy(self, table: Table) -> None:
        for seat in table.seats:
            if not seat.chips and self._dealer.room.members[table.club, seat.player].computer:
                rebuy = partial(
                    seating.add_chips, table_id=table.id, player=seat.player, chips=None
                )
                with suppress(Refusal):
                    await self._dealer.submit(rebuy)

    async def _play(self, table: Table, player: PlayerId, turn: Turn) -> None:
        view = viewing.cards_view(self._dealer.room, table, player).seat
        action = simple.choose(view, self._rng)
        move = partial(
            decisions.act,
            table_id=table.id,
            player=player,
            kind=action.kind,
            amount=action.amount or None,
            turn=turn,
        )
        with suppress(StalePress):
            await self._dealer.submit(move)
