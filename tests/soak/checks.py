"""What must hold all night. Each check works from the raw hands, never from the bot's own views."""

import logging
import re
import tomllib
from collections import Counter, defaultdict
from dataclasses import fields, is_dataclass, replace

from bot.locales import Words
from bot.logs import Redacting
from bot.screens.audience import Audience
from bot.screens.render import render
from core.poker import DECK, Card
from core.room import showing
from core.room.news import LastLook, Notice
from core.room.table import Table
from tests.soak.network import TOKEN
from tests.soak.people import TO_ACT

SHOWN_CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")
CODED_CARD = re.compile(r"[2-9TJQKA][cdhs]")
LOGGED_CARD = re.compile(rf"{SHOWN_CARD.pattern}|\b(?:{CODED_CARD.pattern})+\b")
CARDS = {name: card for card in DECK for name in (str(card), card.code)}
PATIENCE = 420
"""Fault-free seconds that a table may stand still: a clock and a time bank, or a break."""


class Checks(logging.Handler):
    def __init__(self, night):
        super().__init__()
        self.setFormatter(Redacting([TOKEN]))
        self.night = night
        self.failures = []
        self.deals = defaultdict(dict)
        """The last committed state of every hand, by its number and then its table."""
        self.acknowledged = Counter()
        self.turns = {}
        self.grants = {}
        self._moved_at = {}

    def fail(self, promise, detail):
        self.failures.append(f"{promise}: {detail}")

    # After each commit

    def committed(self, changes):
        for change in changes:
            if isinstance(table := change.new, Table):
                self._note(table)
                self._check_timeouts(change.old, table)
            elif isinstance(change.new, Notice) and isinstance(change.new.news, LastLook):
                self._note(change.new.news.table)
        room = self.night.room
        for table in filter(None, {c.key: room.tables.get(c.key) for c in changes}.values()):
            held, paid = (
                sum(s.chips for s in table.seats),
                room.chips((table.unit, "table", table.id)),
            )
            if held != paid:
                self.fail("ledger", f"table {table.id} holds {held}, but was paid {paid}")

    def resumed(self):
        """A commit may have gone through just before the crash, with nobody told."""
        room = self.night.room
        lasts = (each.news.table for each in room.notices if isinstance(each.news, LastLook))
        for table in (*lasts, *room.tables):
            self._note(table)

    def _note(self, table):
        if deal := table.deal:
            known = self.deals[deal.number].get(table.id)
            if known is None or known.turn != deal.turn:
                self._moved_at[table.tournament or table.id] = self.night.clock.now()
            if known and deal.hand.moves[: len(known.hand.moves)] != known.hand.moves:
                self.fail("exactly once", f"table {table.id} has lost moves of hand {deal.number}")
            self.deals[deal.number][table.id] = deal

    def _check_timeouts(self, before, table):
        deal = before and before.live
        if not deal or not table.deal or table.deal.timed_out[-1:] != (deal.turn.moves,):
            return
        night, seat = self.night, before.acting
        night.met["timeouts"] += 1
        # The clock may run wherever the turn is on their screen: at the table, or in their DM.
        places = [night.room.places[seat.place]]
        places += (p for p in night.room.places.find(seat.player) if p.id in deal.seen)
        clear = night.clock.now() - min(night.clear_since(place.address) for place in places)
        if clear < deal.allowance - 0.01:
            self.fail("timed out", f"at table {table.id}, {clear:.1f} s after a fault")

    # Of everything that leaves the bot

    def sent(self, screen, reader):
        text = str(screen.text)
        cards = {CARDS[name] for name in SHOWN_CARD.findall(text)} | set(_cards_in(screen.picture))
        if cards:
            number = re.search(r"Hand (\d+)", text.replace(",", ""))
            tables = self.deals[int(number[1])] if number else {}
            buttons = (button.data.split(":") for row in screen.buttons for button in row)
            named = {data[1] for data in buttons if data[0] == "leave"}
            deals = [d for id_, d in tables.items() if str(id_) in named] or tables.values()
            if not any(cards <= _visible(deal, reader) for deal in deals):
                self.fail("secrecy", f"player {reader} was sent {text!r}")
        for hand in (
            tomllib.loads(screen.document.content.decode()).values() if screen.document else ()
        ):
            dealt = [action for action in hand["actions"] if " sm " in action or action[0] == "d"]
            codes = "".join(each[-2:] for each in hand["_salts"]) + "".join(
                each.split()[-1] for each in dealt
            )
            cards = {CARDS[code] for code in CODED_CARD.findall(codes)}
            if not cards <= _visible(self.deals[hand["hand"]][hand["table"]], reader):
                self.fail("secrecy", f"player {reader} was exported too much of a hand")
        if TOKEN in text:
            self.fail("secrecy", "the token was sent")

    def emit(self, record):
        text = self.format(record)
        if TOKEN in text or LOGGED_CARD.search(text):
            self.fail("secrecy", f"logged {text!r}")
        if record.exc_info or (record.levelno >= logging.ERROR and "not save" not in text):
            self.fail("no errors", text)

    def acknowledge(self, request, press, player):
        self.acknowledged[request.id] += 1
        if self.acknowledged[request.id] > 1:
            self.fail("exactly once", f"{request.text or request.button} was done twice")
        if press.turn and press.command != "show":
            if (press.target, press.turn) in self.turns:
                self.fail("exactly once", f"{request.button} was done twice")
            self.turns[press.target, press.turn] = player, press.command

    # Now and then, and at the end

    def tables_move_on(self):
        night, room = self.night, self.night.room
        games = [table for table in room.tables if table.deal and not table.tournament]
        for game in (*games, *(each for each in room.tournaments if each.running)):
            if game.paused_until or game.id not in self._moved_at:
                self._moved_at[game.id] = night.clock.now()
            if night.clock.now() > max(self._moved_at[game.id], night.troubled_until) + PATIENCE:
                self.fail("moves on", f"game {game.id} has stalled")

    def stored(self, hands, grants):
        """Compare what people were told with what is in the database."""
        for (table, turn), (player, kind) in self.turns.items():
            deal = hands.get((table, turn.hand))
            moves = deal.hand.moves[turn.moves :][:1] if deal else ()
            if [(deal.players[m.position], m.action.kind) for m in moves] != [(player, kind)]:
                self.fail("exactly once", f"{kind} at {turn} of table {table} is not stored")
        for chips, request in self.grants.items():
            if not self.acknowledged[request] <= grants[chips] <= 1:
                self.fail("exactly once", f"a grant is in the ledger {grants[chips]} times")

    def screens_are_right(self):
        night, room = self.night, self.night.room
        for place in room.places:
            network = night.networks.get(place.address.platform)
            if not network or place.closed:
                continue
            posts, current = network.posts[place.address], set()
            for due in showing.due(room, place):
                posted = room.posted.get((place.id, due.slot))
                post = posted and posts.get(posted.message)
                current.add(post)
                if due.muted or (posted and not post):
                    continue  # A deleted message is only missed at its next edit.
                words = Words(showing.language_at(room, place))
                wanted = render(due.view, Audience(words, 0))
                if due.final or not post or not _same(post.screen, wanted):
                    self.fail(
                        "screens", f"{due.slot} shows {post and post.text!r}, not {wanted.text}"
                    )
            if replace(place.address, channel="") in night.lost or place.owner:
                continue
            for post in posts.values():
                if TO_ACT.search(post.text) and not post.orphan and post not in current:
                    self.fail("screens", f"{place.address} still shows {post.text!r}")


def _same(shown, wanted):
    """A table can carry one line more: a word to somebody whom the bot cannot DM."""
    lines = [set(str(screen.text).splitlines()) for screen in (shown, wanted)]
    alike = (shown.buttons, shown.picture) == (wanted.buttons, wanted.picture)
    return alike and lines[0] >= lines[1] and len(lines[0] - lines[1]) <= 1


def _visible(deal, reader):
    hand = deal.hand
    cards = {card for held in hand.cards.held for card in held[2:6]} | {hand.cards.common}
    live = hand.betting.live
    for position, held in enumerate(hand.cards.held):
        shown = hand.outcome and position in live and (len(live) > 1 or deal.revealed)
        if shown or deal.players[position] == reader:
            cards.update(held)
    return cards


def _cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | frozenset):
        for each in value:
            yield from _cards_in(each)
    elif value is not None and not isinstance(value, str | int) and is_dataclass(value):
        for field in fields(value):
            yield from _cards_in(getattr(value, field.name))
