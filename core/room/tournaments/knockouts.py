"""Where knockouts are told, and who is offered a way back in."""

from collections.abc import Sequence
from dataclasses import replace

from core.room.state.ids import TableId
from core.room.state.room import Room
from core.room.state.tournament import Entry, Tournament
from core.room.state.tournament_news import Knockouts, ReEntry


def tell(room: Room, tournament: Tournament, out: Sequence[Entry], news: Knockouts) -> None:
    """Tell the chat and those who are out. An offer also goes to the table where they fell."""
    back = [entry for entry in out if news.may_re_enter and _has_entries_left(tournament, entry)]
    fell_at = (room.tables.get(TableId(entry.exit.table)) for entry in back if entry.exit)
    offered = [
        *(tournament.places if back else ()),
        *(place for table in fell_at if table for place in table.places),
        *(entry.account for entry in back),
    ]
    offer = ReEntry(tournament.id, tournament.buy_in)
    room.announce(dict.fromkeys(offered), replace(news, re_entry=offer))
    everywhere = (*tournament.places, *(entry.account for entry in out))
    room.announce((p for p in everywhere if p not in offered), replace(news, may_re_enter=False))


def _has_entries_left(tournament: Tournament, entry: Entry) -> bool:
    limit = tournament.plan.re_entries
    barred = entry.computer or entry.player in tournament.removed
    return not barred and (limit is None or entry.buy_ins <= limit)
