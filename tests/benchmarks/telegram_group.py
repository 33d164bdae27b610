"""Six players who think before they tap, for a simulated hour in a Telegram group that talks."""

import asyncio
import math
from dataclasses import dataclass
from random import Random

from tests.benchmarks.figures import report
from tests.e2e.conftest import night_on
from tests.e2e.night import hand_in, to_act
from tests.e2e.telegram_stage import TelegramStage

SECONDS, STEP = 3600, 0.5
CHAT_EVERY = 20
"""Seconds, on average: lines come at random, and so sometimes in bursts."""
THINKING_MEDIAN, THINKING_SIGMA = 4, 0.7
OUT_OF_SIGHT = 4
"""Messages under the table, of any kind."""


@dataclass
class Tally:
    actions: int = 0
    buried: int = 0
    writes: int = 0
    floods: int = 0
    hands: int = 0


def run(folder):
    for name, admin, talks, most_buried, most_writes in (
        ("quiet", False, False, 0, 1.2),
        ("chat seen", True, True, 0.10, 1.35),
        ("chat hidden", False, True, 0.25, 1.35),
    ):
        (folder / name).mkdir()
        tally = asyncio.run(play(folder / name, admin=admin, talks=talks))
        buried, writes = tally.buried / tally.actions, tally.writes / tally.actions
        figure = (
            f"table {OUT_OF_SIGHT} or more up on {tally.buried} of {tally.actions} turns "
            f"({buried:.1%}), {writes:.2f} writes an action, {tally.floods} 429s, "
            f"{tally.hands} hands an hour"
        )
        met = buried <= most_buried and writes <= most_writes and not tally.floods
        report(f"Telegram group, {name}", figure, f"{most_buried:.0%}, {most_writes}, none", met)


async def play(folder, *, admin, talks, seed=1):
    """An `admin` bot hears the chat and pins its tables. Any other is in privacy mode."""
    async with night_on(TelegramStage, folder) as night:
        group, *people = await night.table(*"ABCDEF", chips=[2_000] * 6, deal=False)
        if admin:
            await group.make_bot_admin()
        await night.type(people[0], "/deal", group)
        players, talk, now = Random(seed), Random(-seed - 1), night.clock.now
        tally, before, end = Tally(), group.writes, now() + SECONDS
        next_line = now() if talks else math.inf
        turn, decided = None, math.inf
        while now() < end:
            while next_line <= now():
                await talk.choice(people).chat("ha", group)
                next_line += talk.expovariate(1 / CHAT_EVERY)
            message = hand_in(group)
            actor = to_act(message, people)
            if actor and turn != (turn := message.data[message.labels[0]]):
                decided = now() + players.lognormvariate(math.log(THINKING_MEDIAN), THINKING_SIGMA)
            if actor and decided <= now():
                decided = math.inf
                tally.actions += 1
                tally.buried += group.below(message) >= OUT_OF_SIGHT
                await actor.tap(_choose(message, players), message)
            await night.wait(STEP)
        [table] = night.app.dealer.room.tables
        tally.writes, tally.floods = group.writes - before, len(night.stage.fake.floods)
        tally.hands = table.hands
    return tally


def _choose(message, rng):
    """Call, raise and fold at 7:2:1."""
    stay, wager, _ = message.buttons[0]
    [label] = rng.choices(message.buttons[0], (7, 2, 1))
    return stay if label == wager and not wager[-1].isdigit() else label
