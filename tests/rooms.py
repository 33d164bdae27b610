"""A room with no database and no chat, for testing transitions and screens."""

from dataclasses import replace
from random import Random

from core.room import timers
from core.room.address import Address
from core.room.clubs import directory
from core.room.display import table_filter
from core.room.state.options import Options
from core.room.state.records import Purse
from core.room.state.room import Room
from core.room.state.turn import RUN_OUT_SECONDS
from core.room.table_play import decisions, play, seating, tables, turn_clock

CHAT = Address("test", "group")


def arrive(room, user, name=None, chat=CHAT):
    return directory.identify(room, chat, user, user if name is None else name, "en", "Friday")


class Game:
    """One table, with everyone seated in the order named."""

    def __init__(self, *names, chips=(), seed=0, room=None, **options):
        self.room = room or Room(Random(seed))
        self.callers = [arrive(self.room, f"user{i}", name) for i, name in enumerate(names)]
        self.players = [caller.player for caller in self.callers]
        self.club = self.callers[0].club
        options = replace(Options(), **options)
        self.id = tables.open_table(self.room, self.callers[0], options).id
        for index, caller in enumerate(self.callers):
            stack = chips[index] if chips else None
            short = (stack or options.buy_in) - self.bankroll(caller.player)
            bankroll = Purse.bankroll(self.club, caller.player)
            self.room.move(Purse.bank(self.club), bankroll, max(short, 0), "test")
            seating.join(self.room, self.id, caller, stack)

    @property
    def table(self):
        return self.room.tables[self.id]

    @property
    def view(self):
        return table_filter.table_view(self.room, self.table)

    def bankroll(self, player):
        return self.room.chips(Purse.bankroll(self.club, player))

    def deal(self):
        play.start(self.room, self.id, self.players[0])
        return self

    def show(self):
        turn_clock.shown(self.room, self.table.places[0], self.id, self.table.deal.turn)

    def play(self, *actions):
        for action in actions:
            kind, _, amount = action.partition(" ")
            deal = self.table.deal
            decisions.act(self.room, self.id, deal.actor, kind, int(amount or 0) or None, deal.turn)
        return self

    def wait(self, seconds):
        self.room.now += seconds
        timers.wake(self.room, self.id)

    def moments(self, rng):
        """Play at random. Yield at each turn, on each street of a run-out, and at the result."""
        while True:
            yield (deal := self.table.deal)
            if deal.run_out:
                self.show()
                self.wait(RUN_OUT_SECONDS)
            elif deal.over:
                return
            else:
                legal = deal.hand.legal_actions
                [action] = rng.choices(legal, [0.2 if each.kind == "fold" else 1 for each in legal])
                self.play(f"{action.kind} {action.amount}")
