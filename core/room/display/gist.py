"""What a private view of a table holds that its owner cannot do without."""

from collections.abc import Hashable

from core.room.state.ids import PlayerId
from core.room.state.table import Table


def gist(table: Table, player: PlayerId, *, played_from: bool) -> Hashable:
    """Their own cards and, where they play from, their turn and the result.

    While this stays the same, a newer view can wait.
    """
    deal = table.deal
    if deal is None or player not in deal.players:
        return table.hands
    down = len(deal.hand.cards.hole(deal.players.index(player)))
    awaited = played_from and (deal.over or deal.actor == player)
    return deal.number, down, awaited and (deal.turn, deal.run_out)
