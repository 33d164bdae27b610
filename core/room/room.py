"""Everything that is live, in memory, with a journal of what is not yet committed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from core.room.address import COMPUTERS, FORGOTTEN
from core.room.news import News, Notice, Posted
from core.room.people import Chat, Club, Departure, Guesses, HashKey, Invite, Member, Place, Player
from core.room.records import Balance, Payout, PlayedHand, Purse, Revealed, Transfer
from core.room.shelf import Change, Shelf
from core.room.table import Table
from core.room.tournaments.tournament import Season, Tournament

Entry = Change | Transfer | PlayedHand | Revealed | Payout


@dataclass(frozen=True, slots=True)
class LastId:
    value: int


@dataclass(frozen=True, slots=True)
class Receipt:
    """A request that has been carried out, kept for as long as it could be delivered again."""

    request: str
    at: float


@dataclass(frozen=True, slots=True)
class Parked:
    """A slow request that its platform will not deliver again, kept until it is carried out."""

    platform: str
    key: str
    data: str = field(repr=False)


class Room:
    """Ids are unique across kinds, so a shelf can be searched by any id that its values carry."""

    def __init__(self, rng: Random, now: float = 0.0) -> None:
        self.rng = rng
        self.now = now
        self.journal: list[Entry] = []
        note = self.journal.append
        self.last_id = Shelf(LastId, note, lambda _: "")
        self.receipts = Shelf(Receipt, note, lambda r: r.request)
        self.parked = Shelf(Parked, note, lambda p: (p.platform, p.key), lambda p: (p.platform,))
        self.clubs = Shelf(Club, note, lambda c: c.id)
        self.players = Shelf(
            Player, note, lambda p: p.id, lambda p: (p.joined_to,) if p.joined_to else ()
        )
        self.members = Shelf(
            Member,
            note,
            lambda m: (m.club, m.player),
            lambda m: (m.club, m.player) if m.listed else (),
        )
        self.chats = Shelf(Chat, note, lambda c: c.id, lambda c: (c.address, c.club))
        self.places = Shelf(
            Place, note, lambda p: p.id, lambda p: (p.address, p.chat or p.owner, p.handle)
        )
        self.departures = Shelf(Departure, note, lambda d: d.id, lambda d: (d.digest,))
        self.hash_key = Shelf(HashKey, note, lambda _: "")
        self.invites = Shelf(Invite, note, lambda i: i.id, lambda i: (i.code,))
        self.guesses = Shelf(Guesses, note, lambda g: g.who)
        self.balances = Shelf(Balance, note, lambda b: b.purse)
        self.tables = Shelf(
            Table,
            note,
            lambda t: t.id,
            lambda t: (
                t.club,
                t.unit,
                *t.places,
                *[seat.player for seat in t.seats],
                *[seat.place for seat in t.seats],
            ),
        )
        self.tournaments = Shelf(Tournament, note, lambda t: t.id, lambda t: (t.club, *t.places))
        self.seasons = Shelf(Season, note, lambda s: s.id, lambda s: (s.club,))
        self.notices = Shelf(Notice, note, lambda n: n.id, lambda n: (n.place,))
        self.posted = Shelf(Posted, note, lambda p: (p.place, p.slot), lambda p: (p.place,))
        self.shelves: dict[str, Shelf[Any, Any]] = {
            shelf.name: shelf for shelf in vars(self).values() if isinstance(shelf, Shelf)
        }

    def new_id(self) -> int:
        last = self.last_id.get("") or LastId(0)
        return self.last_id.put(replace(last, value=last.value + 1)).value

    def chips(self, purse: Purse) -> int:
        balance = self.balances.get(purse)
        return balance.chips if balance else 0

    def move(self, source: Purse, target: Purse, chips: int, reason: str) -> None:
        """Move chips. Nothing else changes a balance."""
        if chips == 0:
            return
        overdrawn = source.kind != "bank" and chips > self.chips(source)
        if chips < 0 or overdrawn or source.unit != target.unit:
            raise ValueError(f"cannot move {chips} from {source} to {target}")
        self.journal.append(Transfer(self.now, source, target, chips, reason))
        for purse, change in ((source, -chips), (target, chips)):
            balance = Balance(purse, self.chips(purse) + change)
            (self.balances.put if balance.chips else self.balances.remove)(balance)

    def announce(self, places: Iterable[int], news: News, slot: str | None = None) -> None:
        """Put news in the outbox, for a new message unless `slot` names one that is up."""
        for place in places:
            if self.places[place].address.platform not in (COMPUTERS, FORGOTTEN):
                notice = self.new_id()
                self.notices.put(Notice(notice, place, news, slot or f"notice:{notice}"))

    def undo(self, mark: int = 0) -> None:
        """Take back everything after the journal's first `mark` entries."""
        while len(self.journal) > mark:
            if isinstance(change := self.journal.pop(), Change):
                self.shelves[change.shelf].set(change.key, change.old)

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self.shelves[change.shelf].set(change.key, change.new)
